//! Mistakes in how modules, providers and addresses fit together.

codes!(LinkCode {
    ModuleNotInstalled = "module-not-installed", "Module not installed";
});
