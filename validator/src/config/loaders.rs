//! One loader for each dialect in use, and the choice of a root module's dialect.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::feature_uses::required_version;
use super::loader::Modules;
use super::{Loader, Module, ValidateOptions, file_names};
use crate::dialect::{Dialect, Product, Target};
use crate::schema::LOCK_FILE;
use crate::source::{Files, Sources, path};

/// Where version managers look for the release of OpenTofu that a folder is run with.
const OPENTOFU_VERSION_FILE: &str = ".opentofu-version";

pub(crate) struct Loaders<'a> {
    files: &'a dyn Files,
    /// `None` where each root module's files decide.
    pub dialect: Option<Dialect>,
    sources: Sources,
    modules: Mutex<FxHashMap<Dialect, Arc<Modules>>>,
}

impl<'a> Loaders<'a> {
    pub(crate) fn new(files: &'a dyn Files) -> Self {
        Self { files, dialect: Some(Dialect::default()), sources: Sources::default(), modules: Mutex::default() }
    }

    /// The loader for the root module in `folder`, and for all that it calls.
    pub(crate) fn of_root(&self, folder: &str, options: &ValidateOptions) -> Loader<'_> {
        self.speaking(self.dialect_of(folder, options))
    }

    pub(crate) fn dialect_of(&self, folder: &str, options: &ValidateOptions) -> Dialect {
        self.dialect.unwrap_or_else(|| Dialect::chosen(self.detect(folder, options)))
    }

    pub(crate) fn speaking(&self, dialect: Dialect) -> Loader<'_> {
        let modules = self.modules.lock().unwrap_or_else(PoisonError::into_inner).entry(dialect).or_default().clone();
        Loader { files: self.files, sources: &self.sources, dialect, modules }
    }

    /// The root alone usually decides, so the modules that it calls are read only once, in the dialect that it gives.
    fn detect(&self, folder: &str, options: &ValidateOptions) -> Target {
        let loader = |target| self.speaking(Dialect::chosen(target));
        let by_root = |product: Product| match loader(product.newest()).root(folder, options) {
            Ok(root) => (nearest(product, &[&root]).unwrap_or(product.newest()), !root.calls.is_empty()),
            Err(_) => (product.newest(), false),
        };
        let mut product = if self.shows_opentofu(folder) { Product::OpenTofu } else { Product::Terraform };
        loop {
            let (target, has_calls) = by_root(product);
            if !has_calls {
                return target;
            }
            let tree = loader(target).tree(folder, options, &mut Vec::new());
            let modules = tree.modules();
            if product == Product::OpenTofu || !modules.iter().any(|module| module.needs_tofu_files) {
                return nearest(product, &modules).unwrap_or(target);
            }
            product = Product::OpenTofu;
        }
    }

    fn shows_opentofu(&self, folder: &str) -> bool {
        let entries = self.files.list(folder).unwrap_or_default();
        let has = |name: &str| entries.iter().any(|entry| entry.name == name);
        let lock_file = || self.files.read(&path::join(folder, LOCK_FILE)).unwrap_or_default();
        entries.iter().any(|entry| file_names::is_opentofu(&entry.name))
            || has(OPENTOFU_VERSION_FILE)
            || has(LOCK_FILE) && is_locked_by_opentofu(&String::from_utf8_lossy(&lock_file()))
    }
}

/// Its first line says which program wrote it; without that line, the registry does.
fn is_locked_by_opentofu(text: &str) -> bool {
    let registry = format!("\"{}/", Product::OpenTofu.registry());
    text.contains("\"tofu init\"") || !text.contains("\"terraform init\"") && text.contains(&registry)
}

fn nearest(product: Product, modules: &[&Module]) -> Option<Target> {
    Target::nearest(product, &required_version(modules)?.1)
}
