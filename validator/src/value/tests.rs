//! Laws that conversion and unification keep, on seeded random types and values.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Marks, Type, Value, convert, unify};
use crate::source::Text;

fn name() -> impl Strategy<Value = Text> {
    prop::sample::select(vec!["a", "b", "c"]).prop_map(Text::from)
}

/// With no `any` in it.
fn decided_type() -> impl Strategy<Value = Type> {
    prop::sample::select(vec![Type::Bool, Type::Number, Type::String]).prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(Type::list),
            inner.clone().prop_map(Type::set),
            inner.clone().prop_map(Type::map),
            prop::collection::vec(inner.clone(), 0..3).prop_map(Type::tuple),
            prop::collection::btree_map(name(), inner, 0..3).prop_map(Type::object),
        ]
    })
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        any::<bool>().prop_map(Value::bool),
        (0..3_i64).prop_map(Value::number),
        prop::sample::select(vec!["1", "true", "x"]).prop_map(Value::string),
        Just(Value::string("1").marked(Marks::SENSITIVE)),
        Just(Value::null(Type::Any)),
        Just(Value::ANY),
        decided_type().prop_map(Value::unknown),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::tuple),
            prop::collection::btree_map(name(), inner, 0..3).prop_map(Value::object),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_converted_value_has_the_type_and_needs_no_more_conversion(value in value(), ty in decided_type()) {
        if let Ok(converted) = convert(&value, &ty) {
            prop_assert_eq!(converted.ty(), ty.clone());
            prop_assert!(convert(&converted, &ty).is_ok_and(|again| again.set_order(&converted).is_eq()));
        }
    }

    #[test]
    fn not_knowing_a_value_never_makes_its_conversion_fail(value in value(), ty in decided_type()) {
        prop_assert!(convert(&value, &ty).is_err() || convert(&Value::unknown(value.ty()), &ty).is_ok());
    }

    #[test]
    fn a_collection_of_any_has_one_element_type_and_keeps_its_marks(items in prop::collection::vec(value(), 0..4)) {
        let tuple = Value::tuple(items);
        for ty in [Type::list(Type::Any), Type::set(Type::Any)] {
            let Ok(converted) = convert(&tuple, &ty) else { continue };
            prop_assert!(converted.items().unwrap().iter().all(|item| Some(&item.ty()) == converted.ty().element()));
            prop_assert_eq!(converted.deep_marks(), tuple.deep_marks());
        }
    }

    #[test]
    fn each_type_converts_to_the_common_one(a in decided_type(), b in decided_type()) {
        prop_assert_eq!(unify(&[a.clone(), a.clone()]), Some(a.clone()));
        let common = unify(&[a.clone(), b.clone()]);
        prop_assert_eq!(common.is_some(), unify(&[b.clone(), a.clone()]).is_some());
        if let Some(common) = common {
            prop_assert!([a, b].into_iter().all(|ty| convert(&Value::unknown(ty), &common).is_ok()));
        }
    }
}
