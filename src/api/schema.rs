//! JSON schemas, derived from the requests' own types.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::fields::Op;

/// What the OpenAPI document says of one request.
pub(super) struct Description {
    pub summary: &'static str,
    pub example: Value,
    pub request: Value,
    pub reply: Value,
}

/// The named schemas that descriptions refer to.
pub(super) struct Schemas {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
    /// The names of those that stand for a whole body, and so may have an `id`.
    bodies: Vec<String>,
}

impl Schemas {
    pub fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self {
            requests: settings.clone().for_deserialize().into_generator(),
            replies: settings.for_serialize().into_generator(),
            bodies: Vec::new(),
        }
    }

    pub fn describe<T: Op<Reply: JsonSchema> + JsonSchema>(&mut self) -> Description {
        self.bodies.push(T::schema_name().into());
        Description {
            summary: T::SUMMARY,
            example: serde_json::from_str(T::EXAMPLE).unwrap_or_default(),
            request: self.requests.subschema_for::<T>().into(),
            reply: self.reply::<T::Reply>(),
        }
    }

    pub fn reply<T: JsonSchema>(&mut self) -> Value {
        self.bodies.push(T::schema_name().into());
        self.replies.subschema_for::<T>().into()
    }

    pub fn into_named(mut self) -> Map<String, Value> {
        let mut named = self.replies.take_definitions(true);
        named.extend(self.requests.take_definitions(true));
        for name in self.bodies {
            named[&name]["properties"]["id"] =
                json!({"description": "Anything; the reply echoes it."});
        }
        named
    }
}
