//! The events of libyaml, whose idea of valid YAML is Terraform's. No safe wrapper tells `no` from `"no"`.
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    Quoted,
    Block,
}

pub(super) enum Event {
    DocumentStart,
    StreamEnd,
    Alias(String),
    Node {
        anchor: Option<String>,
        tag: Option<String>,
        kind: NodeKind,
    },
    /// The start of the stream, or the end of a document, sequence or mapping.
    Other,
}

pub(super) enum NodeKind {
    Scalar(String, Style),
    Sequence,
    Mapping,
}

pub(super) struct Parser<'a> {
    /// On the heap, since it holds a pointer to itself. Owned, and freed on drop.
    raw: *mut unsafe_libyaml::yaml_parser_t,
    input: PhantomData<&'a str>,
}

/// Safety: `text` is null, or ends with a zero byte.
unsafe fn owned(text: *const u8) -> Option<String> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text.cast()) }.to_string_lossy().into_owned())
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let raw = Box::into_raw(Box::<unsafe_libyaml::yaml_parser_t>::new_uninit()).cast();
        // Safety: initialising cannot fail, since allocation aborts instead; `text` outlives the parser.
        unsafe {
            _ = unsafe_libyaml::yaml_parser_initialize(raw);
            unsafe_libyaml::yaml_parser_set_input_string(raw, text.as_ptr(), text.len() as u64);
        }
        Self { raw, input: PhantomData }
    }

    /// The next event, or what is wrong and on which line.
    pub(super) fn next(&mut self) -> Result<Event, (String, u64)> {
        let mut event = MaybeUninit::<unsafe_libyaml::yaml_event_t>::uninit();
        // Safety: a successful parse fills the event; its type says which part of its data is there; all is copied
        // out before it is deleted.
        unsafe {
            if unsafe_libyaml::yaml_parser_parse(self.raw, event.as_mut_ptr()).fail {
                let parser = &*self.raw;
                return Err((owned(parser.problem.cast()).unwrap_or_default(), parser.problem_mark.line + 1));
            }
            let raw = event.assume_init_mut();
            let node =
                |anchor: *mut u8, tag: *mut u8, kind| Event::Node { anchor: owned(anchor), tag: owned(tag), kind };
            let copy = match (raw.type_, &raw.data) {
                (unsafe_libyaml::YAML_DOCUMENT_START_EVENT, _) => Event::DocumentStart,
                (unsafe_libyaml::YAML_STREAM_END_EVENT, _) => Event::StreamEnd,
                (unsafe_libyaml::YAML_ALIAS_EVENT, data) => Event::Alias(owned(data.alias.anchor).unwrap_or_default()),
                (unsafe_libyaml::YAML_SEQUENCE_START_EVENT, data) => {
                    node(data.sequence_start.anchor, data.sequence_start.tag, NodeKind::Sequence)
                }
                (unsafe_libyaml::YAML_MAPPING_START_EVENT, data) => {
                    node(data.mapping_start.anchor, data.mapping_start.tag, NodeKind::Mapping)
                }
                (unsafe_libyaml::YAML_SCALAR_EVENT, data) => {
                    let bytes = std::slice::from_raw_parts(data.scalar.value, data.scalar.length as usize);
                    let style = match data.scalar.style {
                        unsafe_libyaml::YAML_SINGLE_QUOTED_SCALAR_STYLE
                        | unsafe_libyaml::YAML_DOUBLE_QUOTED_SCALAR_STYLE => Style::Quoted,
                        unsafe_libyaml::YAML_LITERAL_SCALAR_STYLE | unsafe_libyaml::YAML_FOLDED_SCALAR_STYLE => {
                            Style::Block
                        }
                        _ => Style::Plain,
                    };
                    let kind = NodeKind::Scalar(String::from_utf8_lossy(bytes).into_owned(), style);
                    node(data.scalar.anchor, data.scalar.tag, kind)
                }
                _ => Event::Other,
            };
            unsafe_libyaml::yaml_event_delete(raw);
            Ok(copy)
        }
    }
}

impl Drop for Parser<'_> {
    fn drop(&mut self) {
        // Safety: `raw` came from the box in `new`, and is not used again.
        unsafe {
            unsafe_libyaml::yaml_parser_delete(self.raw);
            drop(Box::from_raw(self.raw.cast::<MaybeUninit<unsafe_libyaml::yaml_parser_t>>()));
        }
    }
}
