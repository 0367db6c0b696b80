//! What a finished job leaves: its exit, and its output in bounded memory.

use super::wire::Exit;

#[derive(Debug)]
pub(crate) struct Execution {
    pub(crate) exit: Exit,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
}

/// Keeps both ends of a stream. A compiler says what matters first, and a crash says it last.
#[derive(Default)]
pub(super) struct BothEnds {
    bytes: Vec<u8>,
    has_gap: bool,
}

impl BothEnds {
    const END: usize = 8 << 10;

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > 2 * Self::END {
            self.bytes.drain(Self::END..self.bytes.len() - Self::END);
            self.has_gap = true;
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        if self.has_gap {
            self.bytes.splice(Self::END..Self::END, *b"\n[...]\n");
        }
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stream_loses_only_its_middle() {
        let mut ends = BothEnds::default();
        ends.push(b"first");
        (0..1000).for_each(|_| ends.push(&[b'x'; 1000]));
        ends.push(b"last");
        let kept = ends.finish();
        assert!(kept.starts_with(b"firstx") && kept.ends_with(b"xlast"));
        assert_eq!(kept.len(), 2 * BothEnds::END + b"\n[...]\n".len());
    }
}
