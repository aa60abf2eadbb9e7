//! What keeps a provider's schema from being used.

codes!(SchemaCode {
    NoSchema = "no-schema", "Provider schema not available";
});
