use engine::save::{Data, Document, ReadError};
use serde::{Deserialize, Serialize};

/// Whether the offer to install the game has been made. In the installed app, it is the offer to
/// bring the progress along.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InstallOffer {
    pub is_made: bool,
}

impl Document for InstallOffer {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}
