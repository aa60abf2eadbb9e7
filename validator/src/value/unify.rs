//! Finds one type that several can all be converted to, as `a ? b : c` and `list(any)` need.

use super::Type;
use super::convert::convertible;

/// The most specific common type, if there is one.
pub(crate) fn unify(types: &[Type]) -> Option<Type> {
    let first = types.first()?;
    if types.iter().all(|ty| ty == first) {
        return Some(first.clone());
    }
    let all = |wanted: fn(&Type) -> bool| types.iter().all(|ty| *ty == Type::Any || wanted(ty));
    if types.contains(&Type::Any) {
        return unify_with_undecided(types);
    }
    if all(|ty| matches!(ty, Type::Object(_))) {
        return unify_objects(types).filter(|common| fits_all(types, common));
    }
    if all(|ty| matches!(ty, Type::Tuple(_))) {
        return unify_tuples(types).filter(|common| fits_all(types, common));
    }
    if all(|ty| matches!(ty, Type::Set(_))) {
        return around_elements(types, Type::set);
    }
    if all(|ty| matches!(ty, Type::List(_))) {
        return around_elements(types, Type::list);
    }
    if all(|ty| matches!(ty, Type::Map(_))) {
        return around_elements(types, Type::map);
    }
    let merged = if all(|ty| matches!(ty, Type::Map(_) | Type::Object(_))) {
        structures_then_collections(types, Type::map)
    } else if all(|ty| matches!(ty, Type::List(_) | Type::Tuple(_))) {
        structures_then_collections(types, Type::list)
    } else {
        None
    };
    merged.or_else(|| most_general(types))
}

/// An undecided type leaves the result undecided beside one kind of compound type; otherwise it follows the others.
fn unify_with_undecided(types: &[Type]) -> Option<Type> {
    let mut decided = types.iter().filter(|ty| **ty != Type::Any);
    let first = decided.next()?;
    let kind = std::mem::discriminant(first);
    if !first.is_primitive() && decided.all(|ty| std::mem::discriminant(ty) == kind) {
        return Some(Type::Any);
    }
    let has = |wanted: fn(&Type) -> bool| types.iter().any(wanted);
    if has(|ty| matches!(ty, Type::Object(_))) && has(|ty| matches!(ty, Type::Tuple(_))) {
        return None;
    }
    most_general(types)
}

/// Objects with the same attributes unify attribute by attribute; others become a map.
fn unify_objects(types: &[Type]) -> Option<Type> {
    let objects: Vec<_> =
        types.iter().filter_map(|ty| if let Type::Object(object) = ty { Some(object) } else { None }).collect();
    let first = objects.first()?;
    if !objects.iter().all(|object| object.names().eq(first.names())) {
        return around_elements(types, Type::map);
    }
    let column = |at: usize| unify(&objects.iter().map(|object| object.fields()[at].ty.clone()).collect::<Vec<_>>());
    let fields: Option<Vec<_>> =
        first.names().enumerate().map(|(at, name)| Some((name.clone(), column(at)?))).collect();
    fields.map(Type::object)
}

/// Tuples of one length unify element by element; others become a list.
fn unify_tuples(types: &[Type]) -> Option<Type> {
    let tuples: Vec<_> =
        types.iter().filter_map(|ty| if let Type::Tuple(tuple) = ty { Some(tuple) } else { None }).collect();
    let length = tuples.first()?.len();
    if tuples.iter().any(|tuple| tuple.len() != length) {
        return around_elements(types, Type::list);
    }
    let column = |at: usize| unify(&tuples.iter().map(|tuple| tuple[at].clone()).collect::<Vec<_>>());
    (0..length).map(column).collect::<Option<Vec<_>>>().map(Type::tuple)
}

/// A collection of the common type of everything that the given types hold.
fn around_elements(types: &[Type], collection: fn(Type) -> Type) -> Option<Type> {
    let mut elements: Vec<Type> = Vec::new();
    for ty in types {
        match ty {
            Type::Tuple(tuple) => elements.extend(tuple.iter().cloned()),
            Type::Object(object) => elements.extend(object.types().cloned()),
            _ => elements.extend(ty.element().cloned()),
        }
    }
    elements.dedup();
    Some(collection(unify(&elements)?)).filter(|common| fits_all(types, common))
}

/// Turns the tuples or objects into one collection, then unifies that with the collections.
fn structures_then_collections(types: &[Type], collection: fn(Type) -> Type) -> Option<Type> {
    let (mut collections, structures): (Vec<Type>, Vec<Type>) =
        types.iter().cloned().partition(|ty| ty.element().is_some());
    collections.push(around_elements(&structures, collection)?);
    unify(&collections)
}

/// The first of the given types, from most general to least, that all the others convert to.
fn most_general(types: &[Type]) -> Option<Type> {
    let mut candidates: Vec<&Type> = types.iter().collect();
    candidates.sort_by_cached_key(|ty| generality(ty));
    candidates.dedup();
    candidates.into_iter().find(|candidate| fits_all(types, candidate)).cloned()
}

/// Sorts a type that loses less before one that loses more: string before number, list before set.
fn generality(ty: &Type) -> Vec<u8> {
    let own = match ty {
        Type::String | Type::List(_) | Type::Map(_) => 0,
        Type::Bool | Type::Number | Type::Tuple(_) | Type::Object(_) => 1,
        Type::Set(_) => 2,
        Type::Any => 3,
    };
    std::iter::once(own).chain(ty.element().map(generality).unwrap_or_default()).collect()
}

fn fits_all(types: &[Type], common: &Type) -> bool {
    types.iter().all(|ty| convertible(ty, common))
}
