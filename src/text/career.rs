//! Ranks and stamps.

use engine::{Rank, Stamp};

use super::t;

pub fn rank(rank: Rank) -> String {
    match rank {
        Rank::Recruit => t!("rank-recruit"),
        Rank::Seaman => t!("rank-seaman"),
        Rank::LeadingSeaman => t!("rank-leading-seaman"),
        Rank::PettyOfficer => t!("rank-petty-officer"),
        Rank::Boatswain => t!("rank-boatswain"),
        Rank::Lieutenant => t!("rank-lieutenant"),
        Rank::LieutenantCommander => t!("rank-lieutenant-commander"),
        Rank::Commander => t!("rank-commander"),
        Rank::Captain => t!("rank-captain"),
        Rank::Commodore => t!("rank-commodore"),
    }
}

pub fn stamp(stamp: Stamp) -> String {
    match stamp {
        Stamp::Launch => t!("stamp-launch"),
        Stamp::Cadet => t!("stamp-cadet"),
        Stamp::Midshipman => t!("stamp-midshipman"),
        Stamp::Admiral => t!("stamp-admiral"),
        Stamp::Unscathed => t!("stamp-unscathed"),
        Stamp::LastShip => t!("stamp-last-ship"),
        Stamp::Run => t!("stamp-run"),
        Stamp::Marksman => t!("stamp-marksman"),
        Stamp::School => t!("stamp-school"),
        Stamp::Salvo => t!("stamp-salvo"),
        Stamp::Shipwright => t!("stamp-shipwright"),
        Stamp::Paper => t!("stamp-paper"),
        Stamp::Together => t!("stamp-together"),
        Stamp::Online => t!("stamp-online"),
        Stamp::Challenge => t!("stamp-challenge"),
        Stamp::Daily => t!("stamp-daily"),
        Stamp::Week => t!("stamp-week"),
        Stamp::Chapter => t!("stamp-chapter"),
        Stamp::Voyage => t!("stamp-voyage"),
        Stamp::Scholar => t!("stamp-scholar"),
        Stamp::Veteran => t!("stamp-veteran"),
    }
}

/// What earns it.
pub fn stamp_deed(stamp: Stamp) -> String {
    match stamp {
        Stamp::Launch => t!("deed-launch"),
        Stamp::Cadet => t!("deed-cadet"),
        Stamp::Midshipman => t!("deed-midshipman"),
        Stamp::Admiral => t!("deed-admiral"),
        Stamp::Unscathed => t!("deed-unscathed"),
        Stamp::LastShip => t!("deed-last-ship"),
        Stamp::Run => t!("deed-run", count = Stamp::RUN),
        Stamp::Marksman => t!("deed-marksman", count = Stamp::MARKSMAN),
        Stamp::School => t!("deed-school"),
        Stamp::Salvo => t!("deed-salvo"),
        Stamp::Shipwright => t!("deed-shipwright"),
        Stamp::Paper => t!("deed-paper"),
        Stamp::Together => t!("deed-together"),
        Stamp::Online => t!("deed-online"),
        Stamp::Challenge => t!("deed-challenge"),
        Stamp::Daily => t!("deed-daily"),
        Stamp::Week => t!("deed-week", count = Stamp::WEEK),
        Stamp::Chapter => t!("deed-chapter"),
        Stamp::Voyage => t!("deed-voyage"),
        Stamp::Scholar => t!("deed-scholar", count = Stamp::SCHOLAR),
        Stamp::Veteran => t!("deed-veteran", count = Stamp::VETERAN),
    }
}
