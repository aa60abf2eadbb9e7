//! What keeps a provider's schema from being used.

codes!(SchemaCode {
    NoSchema = "no-schema", "Provider schema not available";
    NearestSchema = "nearest-schema", "Checked against the nearest provider schema";
});
