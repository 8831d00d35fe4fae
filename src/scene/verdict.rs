use super::{Facts, Role};

/// What the code on screen answered, and what is true. They differ under a classic bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub hit: bool,
    pub truth: bool,
}

impl Verdict {
    pub fn word(hit: bool) -> &'static str {
        if hit { "hit" } else { "miss" }
    }

    pub fn is_wrong(self) -> bool {
        self.hit != self.truth
    }

    /// The facts that every collision topic has.
    pub fn facts(self) -> Facts {
        let role = |hit| if hit { Role::Hit } else { Role::Plain };
        Facts::default()
            .found("hit", role(self.hit), self.hit)
            .found("verdict", role(self.hit), Self::word(self.hit))
            .found("truth", role(self.truth), Self::word(self.truth))
            .found("wrong", Role::Plain, self.is_wrong())
    }
}
