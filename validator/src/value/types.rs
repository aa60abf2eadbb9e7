//! The types of Terraform's language.

use std::fmt;
use std::sync::Arc;

use crate::source::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    /// In a constraint, any type; on a value, a type that is not decided yet.
    Any,
    Bool,
    Number,
    String,
    List(Arc<Type>),
    Set(Arc<Type>),
    Map(Arc<Type>),
    Tuple(Arc<TupleType>),
    Object(Arc<ObjectType>),
}

/// Facts about a whole type, kept so that no question has to walk one: types share parts, and can be vast unshared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Summary {
    size: usize,
    depth: usize,
    has_any: bool,
    has_optional: bool,
}

impl Summary {
    fn around<'a>(parts: impl Iterator<Item = &'a Type>) -> Self {
        parts.map(Type::summary).fold(Self { size: 1, ..Self::default() }, |whole, part| Self {
            size: whole.size.saturating_add(part.size),
            depth: whole.depth.max(part.depth + 1),
            has_any: whole.has_any || part.has_any,
            has_optional: whole.has_optional || part.has_optional,
        })
    }
}

/// The element types of a tuple; reads as a slice.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TupleType {
    summary: Summary,
    elements: Vec<Type>,
}

impl std::ops::Deref for TupleType {
    type Target = [Type];

    fn deref(&self) -> &[Type] {
        &self.elements
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ObjectType {
    summary: Summary,
    fields: Vec<Field>,
}

/// One attribute of an object type. Only a constraint has optional ones, never a value's type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub name: Text,
    pub ty: Type,
    pub optional: bool,
}

impl ObjectType {
    /// Sorted by name.
    pub(crate) fn fields(&self) -> &[Field] {
        &self.fields
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Field> {
        self.fields.binary_search_by(|field| field.name.as_str().cmp(name)).ok().map(|at| &self.fields[at])
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Text> {
        self.fields.iter().map(|field| &field.name)
    }

    pub(crate) fn types(&self) -> impl Iterator<Item = &Type> {
        self.fields.iter().map(|field| &field.ty)
    }
}

impl Type {
    pub(crate) fn list(element: Type) -> Self {
        Self::List(Arc::new(element))
    }

    pub(crate) fn set(element: Type) -> Self {
        Self::Set(Arc::new(element))
    }

    pub(crate) fn map(element: Type) -> Self {
        Self::Map(Arc::new(element))
    }

    pub(crate) fn tuple(elements: impl IntoIterator<Item = Type>) -> Self {
        let elements: Vec<Type> = elements.into_iter().collect();
        Self::Tuple(Arc::new(TupleType { summary: Summary::around(elements.iter()), elements }))
    }

    /// An object type whose attributes are all required. Names must differ.
    pub(crate) fn object(fields: impl IntoIterator<Item = (Text, Type)>) -> Self {
        Self::object_of(fields.into_iter().map(|(name, ty)| Field { name, ty, optional: false }))
    }

    /// An object type that may have optional attributes. Names must differ.
    pub(crate) fn object_of(fields: impl IntoIterator<Item = Field>) -> Self {
        let mut fields: Vec<Field> = fields.into_iter().collect();
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        let mut summary = Summary::around(fields.iter().map(|field| &field.ty));
        summary.has_optional |= fields.iter().any(|field| field.optional);
        Self::Object(Arc::new(ObjectType { summary, fields }))
    }

    pub(crate) fn is_primitive(&self) -> bool {
        matches!(self, Self::Bool | Self::Number | Self::String)
    }

    /// The element type of a list, set or map.
    pub(crate) fn element(&self) -> Option<&Type> {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(element) => Some(element),
            _ => None,
        }
    }

    /// The same kind of collection around another element type.
    pub(crate) fn with_element(&self, element: Type) -> Type {
        match self {
            Self::Set(_) => Self::set(element),
            Self::Map(_) => Self::map(element),
            _ => Self::list(element),
        }
    }

    fn summary(&self) -> Summary {
        match self {
            Self::Tuple(tuple) => tuple.summary,
            Self::Object(object) => object.summary,
            Self::Any => Summary { size: 1, has_any: true, ..Summary::default() },
            _ => Summary::around(self.element().into_iter()),
        }
    }

    /// Whether `any` appears anywhere in the type.
    pub(crate) fn has_any(&self) -> bool {
        self.summary().has_any
    }

    /// How many parts the type would have if none were shared.
    pub(crate) fn size(&self) -> usize {
        self.summary().size
    }

    pub(crate) fn depth(&self) -> usize {
        self.summary().depth
    }

    /// The type that values of this constraint have: the same, with no attribute optional.
    pub(crate) fn without_optional(&self) -> Type {
        match self {
            _ if !self.summary().has_optional => self.clone(),
            Self::Tuple(tuple) => Self::tuple(tuple.iter().map(Self::without_optional)),
            Self::Object(object) => {
                Self::object(object.fields.iter().map(|field| (field.name.clone(), field.ty.without_optional())))
            }
            _ => self.with_element(self.element().map_or(Self::Any, Self::without_optional)),
        }
    }

    /// The type in a few words, with its article: "a list of string".
    pub(crate) fn described(&self) -> String {
        match self {
            Self::Any => "a value of any type".into(),
            Self::Object(_) => "an object".into(),
            _ => format!("a {self}"),
        }
    }
}

/// The type in a few words: "list of string", "object".
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any type"),
            Self::Bool => f.write_str("bool"),
            Self::Number => f.write_str("number"),
            Self::String => f.write_str("string"),
            Self::List(element) => write!(f, "list of {element}"),
            Self::Set(element) => write!(f, "set of {element}"),
            Self::Map(element) => write!(f, "map of {element}"),
            Self::Tuple(_) => f.write_str("tuple"),
            Self::Object(_) => f.write_str("object"),
        }
    }
}
