//! Who works a ship's controls.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::{Controls, SHOT_SPEED, Ship, heading};
use crate::sim::Dice;

const ACTION_LASTS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pilot {
    /// Does nothing but what the keys say.
    Keys,
    /// Picks one of five actions at random, every two seconds.
    Random,
    /// Turns toward the other ship, and fires when it is lined up.
    Hunter,
}

/// What a random pilot is doing, and for how much longer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RandomAction {
    action: u32,
    left: Duration,
}

impl Pilot {
    pub(super) fn controls(
        self,
        own: &Ship,
        other: &Ship,
        random_action: &mut RandomAction,
        dice: &mut Dice,
        dt: Duration,
    ) -> Controls {
        match self {
            Self::Keys => Controls::default(),
            Self::Random => {
                if random_action.left.is_zero() {
                    *random_action = RandomAction { action: dice.below(5), left: ACTION_LASTS };
                }
                random_action.left = random_action.left.saturating_sub(dt);
                let [left, right, thrust, reverse, fire] =
                    [0, 1, 2, 3, 4].map(|action| action == random_action.action);
                Controls { left, right, thrust, reverse, fire }
            }
            Self::Hunter => {
                let gap = other.body.position - own.body.position;
                // The pilot aims only half as far ahead as it should, so that its shots can be dodged.
                let aim = (gap + other.body.velocity * gap.length() / SHOT_SPEED / 2.0)
                    .normalize_or_zero();
                let forward = heading(own.rotation);
                let side = forward.perp_dot(aim);
                let ahead = forward.dot(aim);
                let closing = own.body.velocity.dot(forward);
                Controls {
                    left: side < -0.03,
                    right: side > 0.03 || (ahead < 0.0 && side >= -0.03),
                    thrust: ahead > 0.6 && gap.length() > 70.0 && closing < 35.0,
                    reverse: ahead > 0.6 && gap.length() < 50.0,
                    fire: ahead > 0.96 && other.wrecked.is_zero(),
                }
            }
        }
    }
}
