//! Odds, computer players and game review.
