// Checks a page against the rules of accessibility.

import axe from "axe-core";

/** Returns each rule that the page breaks, with the first element that does. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}
