//! Lines a file up with its `fixed` form, so that an edit of the one can be made in the other.

use std::ops::Range;

use similar::{Algorithm, DiffOp, capture_diff_slices};

/// The words and signs of a file, each with its place in the fixed form if it has one there.
pub(super) struct Alignment(Vec<(Range<usize>, Option<Range<usize>>)>);

fn words(text: &str) -> (Vec<&str>, Vec<Range<usize>>) {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let (start, length) = (text.len() - rest.len(), word.max(rest.ceil_char_boundary(1)));
        words.push((&rest[..length], start..start + length));
        rest = rest[length..].trim_start();
    }
    words.into_iter().unzip()
}

impl Alignment {
    pub(super) fn new(own: &str, fixed: &str) -> Self {
        let ((own_words, own_places), (fixed_words, fixed_places)) = (words(own), words(fixed));
        let mut pairs: Vec<_> = own_places.into_iter().map(|place| (place, None)).collect();
        for step in capture_diff_slices(Algorithm::Myers, &own_words, &fixed_words) {
            if let DiffOp::Equal { old_index, new_index, len } = step {
                for at in 0..len {
                    pairs[old_index + at].1 = Some(fixed_places[new_index + at].clone());
                }
            }
        }
        Self(pairs)
    }

    fn within(&self, range: &Range<usize>) -> &[(Range<usize>, Option<Range<usize>>)] {
        let first = self.0.partition_point(|(word, _)| word.end <= range.start);
        &self.0[first..self.0.partition_point(|(word, _)| word.start < range.end).max(first)]
    }

    /// Whether the fix leaves nothing of this range.
    pub(super) fn drops(&self, range: &Range<usize>) -> bool {
        self.within(range).iter().all(|(_, in_fixed)| in_fixed.is_none())
    }

    /// The same range in the fixed form, unless the fix changes one of its ends.
    pub(super) fn locate(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let words = self.within(range);
        Some(words.first()?.1.as_ref()?.start..words.last()?.1.as_ref()?.end)
    }
}
