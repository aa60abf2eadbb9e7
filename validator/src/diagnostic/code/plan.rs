//! What shows only in a plan.

codes!(PlanCode {
    NotChecked = "not-checked", "Not everything could be checked";
    MissingValue = "no-value-for-variable", "No value for required variable";
    CheckAssertion = "check-assertion", "Check block assertion failed";
    InvalidMove = "invalid-move", "Ambiguous move statements";
    StillDeclared = "still-declared", "Moved object still exists";
    TooManyInstances = "too-many-instances", "Too many instances";
    InvalidGiven = "invalid-given-value", "Invalid given value";
});
