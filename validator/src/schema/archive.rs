//! A sorted table of texts, compressed so that one can be read without the others.
//!
//! The file is a row of zstd frames, so `zstd -dc` shows it. The first is a JSON index; each of the rest is a page of
//! `key<TAB>text` lines. A look-up inflates one page, which is kept, as the types
//! that a module uses are often neighbours.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

/// Changes whenever the index, the keys or the texts change their meaning.
const FORMAT: u32 = 1;
/// Larger pages compress better, and smaller ones are read sooner.
const PAGE_BYTES: usize = 8 << 10;

#[derive(Serialize, Deserialize)]
struct Index {
    format: u32,
    partial: bool,
    /// Each page's first key and compressed length.
    pages: Vec<(String, usize)>,
}

pub(super) struct Archive {
    bytes: Cow<'static, [u8]>,
    pages: Vec<Page>,
    /// Whether rows were left out, so that a missing key proves nothing.
    pub partial: bool,
}

struct Page {
    first_key: String,
    frame: Range<usize>,
    /// Nothing if it is damaged.
    text: OnceLock<Option<String>>,
}

/// A page could not be inflated.
pub(super) struct Damaged;

impl Archive {
    /// Keys and texts must hold no tab or line break.
    pub(super) fn write(rows: &BTreeMap<String, String>, partial: bool, level: i32) -> io::Result<Vec<u8>> {
        let mut texts: Vec<(&String, String)> = Vec::new();
        for (key, text) in rows {
            let line = format!("{key}\t{text}\n");
            match texts.last_mut() {
                Some((_, page)) if page.len() + line.len() <= PAGE_BYTES => page.push_str(&line),
                _ => texts.push((key, line)),
            }
        }
        let mut compressor = zstd::bulk::Compressor::new(level)?;
        compressor.include_checksum(true)?;
        let mut index = Index { format: FORMAT, partial, pages: Vec::new() };
        let mut body = Vec::new();
        for (first, page) in texts {
            let frame = compressor.compress(page.as_bytes())?;
            index.pages.push((first.clone(), frame.len()));
            body.extend(frame);
        }
        let head = compressor.compress(format!("{}\n", serde_json::to_string(&index)?).as_bytes())?;
        Ok([head, body].concat())
    }

    /// Reads the index only. Nothing if the bytes are not a whole archive of this format.
    pub(super) fn open(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let mut end = zstd::zstd_safe::find_frame_compressed_size(&bytes).ok()?;
        let index: Index = serde_json::from_str(&inflate(&bytes[..end]).ok()?).ok()?;
        let mut pages = Vec::with_capacity(index.pages.len());
        for (first_key, length) in index.pages {
            let start = end;
            end = end.checked_add(length)?;
            pages.push(Page { first_key, frame: start..end, text: OnceLock::new() });
        }
        (index.format == FORMAT && end == bytes.len()).then_some(Self { bytes, pages, partial: index.partial })
    }

    pub(super) fn get(&self, key: &str) -> Result<Option<&str>, Damaged> {
        let Some(page) = self.page_of(key).map(|at| &self.pages[at]) else { return Ok(None) };
        let text = page.text.get_or_init(|| self.inflate(page).ok()).as_ref().ok_or(Damaged)?;
        Ok(rows(text).find(|(found, _)| *found == key).map(|(_, text)| text))
    }

    /// What follows the prefix in each key that has it, in order. Damaged pages give none.
    pub(super) fn keys_under(&self, prefix: &str) -> Vec<String> {
        let pages = self.pages[self.page_of(prefix).unwrap_or(0)..].iter();
        let mut keys = Vec::new();
        for page in pages.take_while(|page| page.first_key.as_str() < prefix || page.first_key.starts_with(prefix)) {
            let text = self.inflate(page).unwrap_or_default();
            keys.extend(rows(&text).filter_map(|(key, _)| key.strip_prefix(prefix)).map(str::to_owned));
        }
        keys
    }

    /// The whole table.
    pub(super) fn rows(&self) -> Result<BTreeMap<String, String>, Damaged> {
        let mut all = BTreeMap::new();
        for page in &self.pages {
            all.extend(rows(&self.inflate(page)?).map(|(key, text)| (key.into(), text.into())));
        }
        Ok(all)
    }

    fn page_of(&self, key: &str) -> Option<usize> {
        self.pages.partition_point(|page| page.first_key.as_str() <= key).checked_sub(1)
    }

    fn inflate(&self, page: &Page) -> Result<String, Damaged> {
        inflate(&self.bytes[page.frame.clone()])
    }
}

fn inflate(frame: &[u8]) -> Result<String, Damaged> {
    let size = zstd::zstd_safe::get_frame_content_size(frame).ok().flatten().ok_or(Damaged)?;
    let size = usize::try_from(size).unwrap_or(usize::MAX).min(super::MAX_SCHEMA_BYTES);
    String::from_utf8(zstd::bulk::decompress(frame, size).map_err(|_| Damaged)?).map_err(|_| Damaged)
}

fn rows(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.lines().filter_map(|line| line.split_once('\t'))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::Archive;

    fn sample() -> (BTreeMap<String, String>, Vec<u8>) {
        let rows = (0..900).map(|n| (format!("{}.{n}", ["a", "b", "c"][n % 3]), "x".repeat(n))).collect();
        let bytes = Archive::write(&rows, false, 1).unwrap();
        (rows, bytes)
    }

    #[test]
    fn every_row_is_found_across_pages() {
        let (rows, bytes) = sample();
        let archive = Archive::open(bytes.into()).unwrap();
        assert!(archive.pages.len() > 10);
        for (key, text) in &rows {
            assert_eq!(archive.get(key).ok(), Some(Some(text.as_str())));
        }
        for missing in ["", "a.1", "b", "z"] {
            assert_eq!(archive.get(missing).ok(), Some(None));
        }
        assert_eq!(["a.", "b.", "c.", "d."].map(|prefix| archive.keys_under(prefix).len()), [300, 300, 300, 0]);
    }

    #[test]
    fn damage_is_noticed() {
        let (rows, mut bytes) = sample();
        assert!(Archive::open(bytes[..bytes.len() - 1].to_vec().into()).is_none());
        *bytes.last_mut().unwrap() ^= 1;
        assert!(Archive::open(bytes.into()).unwrap().get(rows.keys().last().unwrap()).is_err());
    }
}
