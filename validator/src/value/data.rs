//! Values: how they are built and taken apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{BlindSpot, Marks, Number, Refinement, Type};
use crate::source::Text;

/// The attributes of an object, or the entries of a map.
pub(crate) type Fields = BTreeMap<Text, Value>;

/// Cloning a value never copies its parts.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    data: Data,
    marks: Marks,
    blind_spot: Option<BlindSpot>,
}

#[derive(Clone, Debug)]
pub(crate) enum Data {
    Null(Type),
    Unknown(Type, Option<Arc<Refinement>>),
    Bool(bool),
    Number(Number),
    String(Text),
    List(Arc<Parts<Vec<Value>>>),
    /// In iteration order, with no known value twice and no marks inside.
    Set(Arc<Parts<Vec<Value>>>),
    Tuple(Arc<Parts<Vec<Value>>>),
    Map(Arc<Parts<Fields>>),
    Object(Arc<Parts<Fields>>),
}

/// What a compound value holds (it reads as that), with the facts that would otherwise take a walk.
#[derive(Debug)]
pub(crate) struct Parts<T> {
    parts: T,
    ty: Type,
    summary: Summary,
}

impl<T> std::ops::Deref for Parts<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.parts
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    size: usize,
    has_unknown: bool,
    waits_for_apply: bool,
    blind_spot: Option<BlindSpot>,
    type_in_doubt: Option<BlindSpot>,
    marks: Marks,
}

impl Summary {
    fn around<'a>(parts: impl Iterator<Item = &'a Value>) -> Self {
        parts.map(Value::summary).fold(Self { size: 1, ..Self::default() }, |whole, part| Self {
            size: whole.size.saturating_add(part.size),
            has_unknown: whole.has_unknown || part.has_unknown,
            waits_for_apply: whole.waits_for_apply || part.waits_for_apply,
            blind_spot: whole.blind_spot.max(part.blind_spot),
            type_in_doubt: whole.type_in_doubt.max(part.type_in_doubt),
            marks: whole.marks | part.marks,
        })
    }
}

fn sequence(ty: Type, parts: Vec<Value>) -> Arc<Parts<Vec<Value>>> {
    Arc::new(Parts { summary: Summary::around(parts.iter()), ty, parts })
}

fn mapping(ty: Type, parts: Fields) -> Arc<Parts<Fields>> {
    Arc::new(Parts { summary: Summary::around(parts.values()), ty, parts })
}

impl From<Data> for Value {
    fn from(data: Data) -> Self {
        Self { data, marks: Marks::NONE, blind_spot: None }
    }
}

impl Value {
    /// An unknown of unknown type. Every operation accepts it, so it stands in after an error.
    pub(crate) const ANY: Self = Self { data: Data::Unknown(Type::Any, None), marks: Marks::NONE, blind_spot: None };

    pub(crate) fn null(ty: Type) -> Self {
        Data::Null(ty).into()
    }

    pub(crate) fn unknown(ty: Type) -> Self {
        Data::Unknown(ty, None).into()
    }

    /// An unknown about which something is known. One of unknown type keeps no such facts.
    /// Facts that leave only one number, or only one length, make that much of the value known.
    pub(crate) fn refined(ty: Type, refinement: Refinement) -> Self {
        let unknowns = |element: &Type, count: i64| vec![Self::unknown(element.clone()); count as usize];
        match (&ty, refinement.min.filter(|_| refinement.not_null && refinement.min == refinement.max)) {
            (Type::Number, Some(only)) => return Self::number(only),
            (Type::List(element), Some(count)) => return Self::list(Type::clone(element), unknowns(element, count)),
            (Type::Set(element), Some(count @ ..2)) => {
                return Self::set(Type::clone(element), unknowns(element, count));
            }
            (Type::Map(element), Some(0)) => return Self::map(Type::clone(element), Fields::new()),
            _ => {}
        }
        let keep = ty != Type::Any && refinement != Refinement::default();
        Data::Unknown(ty, keep.then(|| Arc::new(refinement))).into()
    }

    pub(crate) fn unknown_not_null(ty: Type) -> Self {
        Self::refined(ty, Refinement::not_null())
    }

    pub(crate) fn bool(value: bool) -> Self {
        Data::Bool(value).into()
    }

    pub(crate) fn number(value: impl Into<Number>) -> Self {
        Data::Number(value.into()).into()
    }

    /// Strings are kept in Unicode's composed form, so that equal text compares equal.
    pub(crate) fn string(text: impl Into<Text>) -> Self {
        let text = text.into();
        if text.is_ascii() || unicode_normalization::is_nfc(&text) {
            return Data::String(text).into();
        }
        Data::String(unicode_normalization::UnicodeNormalization::nfc(text.as_str()).collect()).into()
    }

    /// Each item must already be of type `element`.
    pub(crate) fn list(element: Type, items: Vec<Value>) -> Self {
        Data::List(sequence(Type::list(element), items)).into()
    }

    /// Each item must already be of type `element`. Their marks move to the set.
    pub(crate) fn set(element: Type, items: Vec<Value>) -> Self {
        let marks = Summary::around(items.iter()).marks;
        let mut items: Vec<Value> = items.iter().map(Value::unmarked_deep).collect();
        items.sort_by(Value::set_order);
        items.dedup_by(|a, b| a.is_wholly_known() && a.set_order(b).is_eq());
        Self::from(Data::Set(sequence(Type::set(element), items))).marked(marks)
    }

    pub(crate) fn tuple(items: Vec<Value>) -> Self {
        Data::Tuple(sequence(Type::tuple(items.iter().map(Value::ty)), items)).into()
    }

    /// Each entry must already be of type `element`.
    pub(crate) fn map(element: Type, entries: Fields) -> Self {
        Data::Map(mapping(Type::map(element), entries)).into()
    }

    pub(crate) fn object(fields: Fields) -> Self {
        let ty = Type::object(fields.iter().map(|(name, value)| (name.clone(), value.ty())));
        Data::Object(mapping(ty, fields)).into()
    }

    pub(crate) fn data(&self) -> &Data {
        &self.data
    }

    pub(crate) fn ty(&self) -> Type {
        match &self.data {
            Data::Null(ty) | Data::Unknown(ty, _) => ty.clone(),
            Data::Bool(_) => Type::Bool,
            Data::Number(_) => Type::Number,
            Data::String(_) => Type::String,
            Data::List(items) | Data::Set(items) | Data::Tuple(items) => items.ty.clone(),
            Data::Map(fields) | Data::Object(fields) => fields.ty.clone(),
        }
    }

    fn summary(&self) -> Summary {
        let leaf = |size| Summary { size, ..Summary::default() };
        let inner = match &self.data {
            Data::List(items) | Data::Set(items) | Data::Tuple(items) => items.summary,
            Data::Map(fields) | Data::Object(fields) => fields.summary,
            Data::String(text) => leaf(1 + text.len() / 16),
            Data::Unknown(ty, _) => {
                return Summary {
                    has_unknown: true,
                    waits_for_apply: self.blind_spot.is_none(),
                    blind_spot: self.blind_spot,
                    type_in_doubt: self.blind_spot.filter(|_| ty.has_any()),
                    marks: self.marks,
                    size: 1,
                };
            }
            _ => leaf(1),
        };
        Summary { marks: inner.marks | self.marks, type_in_doubt: inner.type_in_doubt.max(self.blind_spot), ..inner }
    }

    /// How many parts the value would have if none were shared; 16 bytes of a string count as one.
    pub(crate) fn size(&self) -> usize {
        self.summary().size
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.data, Data::Null(_))
    }

    /// Whether the outermost layer is known. A null is.
    pub(crate) fn is_known(&self) -> bool {
        !matches!(self.data, Data::Unknown(..))
    }

    pub(crate) fn is_wholly_known(&self) -> bool {
        !self.summary().has_unknown
    }

    /// Whether some part of it is unknown to Terraform too.
    pub(crate) fn waits_for_apply(&self) -> bool {
        self.summary().waits_for_apply
    }

    /// Why some part of it is unknown here, though not to Terraform.
    pub(crate) fn blind_spot(&self) -> Option<BlindSpot> {
        self.summary().blind_spot
    }

    /// Why Terraform may have another type for some part of it, so that a mismatch proves nothing.
    pub(crate) fn type_in_doubt(&self) -> Option<BlindSpot> {
        self.summary().type_in_doubt
    }

    /// The same for the outermost layer of a known value.
    pub(crate) fn own_type_in_doubt(&self) -> Option<BlindSpot> {
        self.blind_spot.filter(|_| self.is_known())
    }

    /// A known value whose type Terraform may have converted.
    pub(crate) fn with_type_in_doubt(self, spot: Option<BlindSpot>) -> Self {
        if self.is_known() { Self { blind_spot: self.blind_spot.max(spot), ..self } } else { self }
    }

    /// The result of working on something with a blind spot. Unless it has kept one, all that is unknown in it gets it.
    pub(crate) fn behind(self, spot: Option<BlindSpot>) -> Self {
        match spot {
            Some(_) if !self.is_known() => Self { blind_spot: self.blind_spot.max(spot), ..self },
            Some(_) if !self.is_wholly_known() && self.blind_spot().is_none() => {
                self.map_parts(|part| part.clone().behind(spot)).marked(self.marks)
            }
            _ => self,
        }
    }

    /// What is known of an unknown; for a known value, the same facts as they hold for it.
    pub(crate) fn refinement(&self) -> Refinement {
        let exactly = |n: Option<i64>| Refinement { min: n, max: n, ..Refinement::not_null() };
        match &self.data {
            Data::Unknown(_, refinement) => refinement.as_deref().cloned().unwrap_or_default(),
            Data::Null(_) => Refinement::default(),
            Data::String(text) => Refinement { prefix: text.clone(), ..Refinement::not_null() },
            Data::Number(number) => exactly(number.to_i64()),
            // Unknown elements may turn out equal, and merge.
            Data::Set(items) if items.summary.has_unknown => {
                Refinement { min: Some(1), ..exactly(Some(items.len() as i64)) }
            }
            _ => exactly(self.len().map(|length| length as i64)),
        }
    }

    pub(crate) fn as_bool(&self) -> Option<bool> {
        if let Data::Bool(value) = self.data { Some(value) } else { None }
    }

    pub(crate) fn as_number(&self) -> Option<&Number> {
        if let Data::Number(number) = &self.data { Some(number) } else { None }
    }

    pub(crate) fn as_text(&self) -> Option<&Text> {
        if let Data::String(text) = &self.data { Some(text) } else { None }
    }

    /// The items of a known list, set or tuple. They do not carry the marks of the whole.
    pub(crate) fn items(&self) -> Option<&[Value]> {
        if let Data::List(items) | Data::Set(items) | Data::Tuple(items) = &self.data { Some(items) } else { None }
    }

    /// The entries of a known map or object. They do not carry the marks of the whole.
    pub(crate) fn fields(&self) -> Option<&Fields> {
        if let Data::Map(fields) | Data::Object(fields) = &self.data { Some(fields) } else { None }
    }

    /// How many items or entries a known compound value holds.
    pub(crate) fn len(&self) -> Option<usize> {
        self.items().map(<[Value]>::len).or(self.fields().map(Fields::len))
    }

    /// The length, unless unknown elements of a set may yet turn out equal.
    pub(crate) fn known_length(&self) -> Option<usize> {
        self.len().filter(|length| *length < 2 || !matches!(self.data, Data::Set(_)) || self.is_wholly_known())
    }

    /// The keys and values that `for` visits in a known compound value. A set's elements are their own keys.
    pub(crate) fn entries(&self) -> Option<Vec<(Value, Value)>> {
        Some(match &self.data {
            Data::Set(items) => items.iter().map(|item| (item.clone(), item.clone())).collect(),
            Data::List(items) | Data::Tuple(items) => {
                items.iter().enumerate().map(|(at, item)| (Value::number(at), item.clone())).collect()
            }
            Data::Map(fields) | Data::Object(fields) => {
                fields.iter().map(|(key, value)| (Data::String(key.clone()).into(), value.clone())).collect()
            }
            _ => return None,
        })
    }

    /// The marks on the value itself.
    pub(crate) fn marks(&self) -> Marks {
        self.marks
    }

    /// The marks on the value and on everything inside it.
    pub(crate) fn deep_marks(&self) -> Marks {
        self.summary().marks
    }

    /// The value with these marks added.
    pub(crate) fn marked(self, marks: Marks) -> Self {
        Self { marks: self.marks | marks, ..self }
    }

    /// Some operations lose their marks when the result is unknown, as they do in Terraform.
    pub(crate) fn marked_if_known(self, marks: Marks) -> Self {
        if self.is_known() { self.marked(marks) } else { self }
    }

    /// The value without its own marks; those inside it stay.
    pub(crate) fn unmarked(&self) -> Self {
        Self { marks: Marks::NONE, ..self.clone() }
    }

    pub(crate) fn unmarked_deep(&self) -> Self {
        match &self.data {
            _ if self.deep_marks() == Marks::NONE => self.clone(),
            Data::Set(_) => self.unmarked(),
            _ => self.map_parts(Self::unmarked_deep),
        }
    }

    /// The value without its own marks, and with each part changed into another of the same type.
    pub(crate) fn map_parts(&self, change: impl Fn(&Self) -> Self) -> Self {
        let items = |parts: &Parts<Vec<Value>>| sequence(parts.ty.clone(), parts.iter().map(&change).collect());
        let fields = |parts: &Parts<Fields>| {
            mapping(parts.ty.clone(), parts.iter().map(|(key, value)| (key.clone(), change(value))).collect())
        };
        let changed: Self = match &self.data {
            Data::List(parts) => Data::List(items(parts)).into(),
            Data::Tuple(parts) => Data::Tuple(items(parts)).into(),
            Data::Set(parts) => {
                Self::set(parts.ty.element().cloned().unwrap_or(Type::Any), parts.iter().map(&change).collect())
            }
            Data::Map(parts) => Data::Map(fields(parts)).into(),
            Data::Object(parts) => Data::Object(fields(parts)).into(),
            _ => return self.unmarked(),
        };
        Self { blind_spot: self.blind_spot, ..changed }
    }

    /// The value's kind in a few words, for a message. It never shows the value, which may be sensitive.
    pub(crate) fn described(&self) -> String {
        if self.is_null() { "null".into() } else { self.ty().described() }
    }
}
