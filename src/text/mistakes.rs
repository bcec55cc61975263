//! What is said of each kind of mistake.

use ai::Mistake;

use super::t;

pub fn mistake_name(mistake: Mistake) -> String {
    match mistake {
        Mistake::Corner => t!("mistake-name-corner"),
        Mistake::Wasted => t!("mistake-name-wasted"),
        Mistake::LeftGap => t!("mistake-name-left-gap"),
        Mistake::LeftLine => t!("mistake-name-left-line"),
        Mistake::LeftWounded => t!("mistake-name-left-wounded"),
        Mistake::TooFar => t!("mistake-name-too-far"),
        Mistake::WrongSide => t!("mistake-name-wrong-side"),
        Mistake::WrongAxis => t!("mistake-name-wrong-axis"),
        Mistake::FewerWoundedWays => t!("mistake-name-fewer-wounded-ways"),
        Mistake::Crowded => t!("mistake-name-crowded"),
        Mistake::Edge => t!("mistake-name-edge"),
        Mistake::FewerWays => t!("mistake-name-fewer-ways"),
        Mistake::Overlap => t!("mistake-name-overlap"),
        Mistake::OffHabit => t!("mistake-name-off-habit"),
        Mistake::Unexplained => t!("mistake-name-unexplained"),
    }
}

/// What was wrong with one shot.
pub(super) fn fault(mistake: Mistake) -> Option<String> {
    Some(match mistake {
        Mistake::Corner => t!("mistake-corner"),
        Mistake::Wasted => t!("mistake-wasted"),
        Mistake::LeftGap => t!("mistake-left-gap"),
        Mistake::LeftLine => t!("mistake-left-line"),
        Mistake::LeftWounded => t!("mistake-left-wounded"),
        Mistake::TooFar => t!("mistake-too-far"),
        Mistake::WrongSide => t!("mistake-wrong-side"),
        Mistake::WrongAxis => t!("mistake-wrong-axis"),
        Mistake::FewerWoundedWays => t!("mistake-fewer-wounded-ways"),
        Mistake::Crowded => t!("mistake-crowded"),
        Mistake::Edge => t!("mistake-edge"),
        Mistake::FewerWays => t!("mistake-fewer-ways"),
        Mistake::Overlap => t!("mistake-overlap"),
        Mistake::OffHabit => t!("mistake-off-habit"),
        Mistake::Unexplained => return None,
    })
}

/// How to avoid it next time.
pub fn advice(mistake: Mistake) -> Option<String> {
    Some(match mistake {
        Mistake::Corner => t!("advice-corner"),
        Mistake::Wasted => t!("advice-wasted"),
        Mistake::LeftGap => t!("advice-left-gap"),
        Mistake::LeftLine => t!("advice-left-line"),
        Mistake::LeftWounded => t!("advice-left-wounded"),
        Mistake::TooFar => t!("advice-too-far"),
        Mistake::WrongSide => t!("advice-wrong-side"),
        Mistake::WrongAxis => t!("advice-wrong-axis"),
        Mistake::FewerWoundedWays => t!("advice-fewer-wounded-ways"),
        Mistake::Crowded => t!("advice-crowded"),
        Mistake::Edge => t!("advice-edge"),
        Mistake::FewerWays => t!("advice-fewer-ways"),
        Mistake::Overlap => t!("advice-overlap"),
        Mistake::OffHabit => t!("advice-off-habit"),
        Mistake::Unexplained => return None,
    })
}
