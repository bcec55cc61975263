use super::save::{Data, Document, ReadError};
use crate::play::Drafts;

impl Document for Drafts {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}
