//! The arguments of the built-in provisioners and of `connection`, which Terraform does not print with the providers'.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{AttributeSchema, BlockSchema};
use crate::value::Type;

/// The schema of a built-in provisioner, without the meta-arguments.
pub(crate) fn provisioner(name: &str) -> Option<Arc<BlockSchema>> {
    static ALL: LazyLock<[(&str, Arc<BlockSchema>); 3]> = LazyLock::new(|| {
        let strings = Type::list(Type::String);
        let local = [
            (Type::String, "command working_dir"),
            (strings.clone(), "interpreter"),
            (Type::map(Type::String), "environment"),
            (Type::Bool, "quiet"),
        ];
        [
            ("file", block(&["destination"], &[(Type::String, "source content destination")])),
            ("local-exec", block(&["command"], &local)),
            ("remote-exec", block(&[], &[(Type::String, "script"), (strings, "inline scripts")])),
        ]
    });
    ALL.iter().find(|(known, _)| *known == name).map(|(_, block)| block.clone())
}

/// One schema serves both SSH and WinRM.
pub(crate) fn connection() -> Arc<BlockSchema> {
    static CONNECTION: LazyLock<Arc<BlockSchema>> = LazyLock::new(|| {
        let arguments = [
            (Type::String, "type host user password timeout script_path target_platform"),
            (Type::String, "private_key certificate host_key agent_identity cacert"),
            (Type::String, "proxy_scheme proxy_host proxy_user_name proxy_user_password"),
            (Type::String, "bastion_host bastion_user bastion_password"),
            (Type::String, "bastion_private_key bastion_certificate bastion_host_key"),
            (Type::Number, "port proxy_port bastion_port"),
            (Type::Bool, "agent https insecure use_ntlm"),
        ];
        block(&["host"], &arguments)
    });
    CONNECTION.clone()
}

fn block(required: &[&str], arguments: &[(Type, &str)]) -> Arc<BlockSchema> {
    let named = arguments.iter().flat_map(|(ty, names)| names.split(' ').map(move |name| (name, ty)));
    let attributes = named.map(|(name, ty)| {
        let attribute = AttributeSchema {
            ty: ty.clone(),
            nested: None,
            required: required.contains(&name),
            optional: !required.contains(&name),
            computed: false,
            sensitive: false,
            deprecated: false,
            write_only: false,
        };
        (name.into(), attribute)
    });
    Arc::new(BlockSchema::new(attributes.collect(), BTreeMap::new()))
}
