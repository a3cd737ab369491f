//! `/asyncapi.json`: its copy in the docs is current, and it keeps every released promise.

use crate::support::*;
use std::collections::{BTreeMap, BTreeSet};

/// The schemas of each release, without their descriptions. These files never change.
const RELEASES: [&str; 2] = [
    include_str!("../fixtures/schemas-0.1.0.json"),
    include_str!("../fixtures/schemas-format-5.json"),
];

async fn served() -> Value {
    let host = Host::with(&["--access-key", "not needed for this"]).await;
    get(host.at, "/asyncapi.json").await.json()
}

#[tokio::test]
async fn the_copy_in_the_docs_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/asyncapi.json");
    let copy: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(
        copy == served().await,
        "start the server, and run: curl -o docs/asyncapi.json http://127.0.0.1:7878/asyncapi.json"
    );
}

/// What the schemas say of one place in a frame, such as `UpdatePush.events[](placed).word`.
#[derive(Default)]
struct Place {
    types: BTreeSet<String>,
    constants: BTreeSet<String>,
    required: BTreeSet<String>,
    limits: BTreeMap<&'static str, Value>,
}

type Places = BTreeMap<String, Place>;

fn places(schemas: &Value) -> Places {
    let mut places = Places::new();
    for (name, schema) in schemas.as_object().unwrap() {
        // Only frames have a `type` of their own.
        if schema["properties"]["type"]["const"].is_string() {
            walk(schemas, schema, name, &mut places);
        }
    }
    places
}

fn resolve<'a>(schemas: &'a Value, schema: &'a Value) -> &'a Value {
    schema["$ref"].as_str().map_or(schema, |target| &schemas[target.rsplit('/').next().unwrap()])
}

fn list(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

fn walk(schemas: &Value, schema: &Value, path: &str, places: &mut Places) {
    let schema = resolve(schemas, schema);
    let names = |keyword: &str| list(&schema[keyword]).iter().map(|name| text(name).to_owned());
    let place = places.entry(path.to_owned()).or_default();
    place.types.extend(names("type"));
    place.constants.extend(names("const").chain(names("enum")));
    place.required.extend(names("required"));
    for limit in ["minimum", "maximum", "maxLength", "minItems", "maxItems", "pattern", "not"] {
        place.limits.extend(schema.get(limit).map(|value| (limit, value.clone())));
    }
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        walk(schemas, field, &format!("{path}.{name}"), places);
    }
    for inner in [&schema["items"], &schema["additionalProperties"]] {
        if inner.is_object() {
            walk(schemas, inner, &format!("{path}[]"), places);
        }
    }
    for part in list(&schema["allOf"]) {
        match part["if"]["properties"]["game"]["const"].as_str() {
            Some(game) => walk(schemas, &part["then"], &format!("{path}({game})"), places),
            None => walk(schemas, part, path, places),
        }
    }
    for branch in list(&schema["oneOf"]).iter().chain(list(&schema["anyOf"])) {
        // A described reference is wrapped in an `allOf` of one.
        let branch = branch["allOf"].get(0).unwrap_or(branch);
        let fields = &resolve(schemas, branch)["properties"];
        let tag = ["type", "rule"].iter().find_map(|tag| fields[tag]["const"].as_str());
        // The games' views, rules and previews have no tag, so their schemas' names tell them apart.
        let name = branch["$ref"].as_str().filter(|_| fields.is_object());
        match tag.or(name.and_then(|name| name.rsplit('/').next())) {
            Some(label) => walk(schemas, branch, &format!("{path}({label})"), places),
            None => walk(schemas, branch, path, places),
        }
    }
}

fn is_tighter(limit: &str, old: Option<&Value>, new: &Value) -> bool {
    match (old.and_then(Value::as_f64), new.as_f64()) {
        (Some(old), Some(new)) if limit.starts_with("min") => new > old,
        (Some(old), Some(new)) => new < old,
        _ => old != Some(new),
    }
}

/// The ways in which a client of `released` would break on a server of `current`.
fn breaches(released: &Value, current: &Value) -> Vec<String> {
    let (mut found, current) = (Vec::new(), places(current));
    for (path, old) in places(released) {
        let Some(new) = current.get(&path) else {
            found.push(format!("{path} is gone"));
            continue;
        };
        let mut note = |what: &str, some: &BTreeSet<String>, others: &BTreeSet<String>| {
            found.extend(some.difference(others).map(|name| format!("{path} {what} {name}")));
        };
        note("has lost the value", &old.constants, &new.constants);
        if path.split(['.', '(']).next().unwrap().ends_with("Request") {
            note("no longer takes", &old.types, &new.types);
            note("now needs", &new.required, &old.required);
            if old.constants.is_empty() {
                note("now takes only", &new.constants, &old.constants);
            }
            let tighter = new
                .limits
                .iter()
                .filter(|(limit, to)| is_tighter(limit, old.limits.get(*limit), to));
            found.extend(tighter.map(|(limit, _)| format!("{path} has a tighter {limit}")));
        } else {
            note("may now be", &new.types, &old.types);
            note("may now lack", &old.required, &new.required);
        }
    }
    found
}

#[tokio::test]
async fn released_requests_are_still_accepted_and_released_fields_still_sent() {
    let document = served().await;
    for release in RELEASES {
        let released = serde_json::from_str(release).unwrap();
        assert_eq!(breaches(&released, &document["components"]["schemas"]), [""; 0]);
    }
}

#[test]
fn the_comparison_tells_a_breach_from_an_addition() {
    let released: Value = serde_json::from_str(RELEASES[0]).unwrap();
    let after = |parent: &str, key: &str, value: Option<Value>| {
        let mut changed = released.clone();
        let fields = changed.pointer_mut(parent).unwrap().as_object_mut().unwrap();
        match value {
            Some(value) => fields.insert(key.to_owned(), value),
            None => fields.remove(key),
        };
        breaches(&released, &changed).join("\n")
    };
    for (parent, key, value, breach) in [
        ("", "PassRequest", None, "PassRequest is gone"),
        ("/WordOptions/properties", "bingo", None, ".bingo is gone"),
        ("/WordsView/properties", "bag", None, "UpdatePush.view(WordsView).bag is gone"),
        ("/JoinRequest", "required", Some(json!(["type", "room"])), "JoinRequest now needs room"),
        ("/ChatRequest/properties/text", "maxLength", Some(json!(9)), "a tighter maxLength"),
        ("/ChatRequest/properties/id", "type", Some(json!("number")), "no longer takes string"),
        ("/SeatView", "required", Some(json!(["name"])), "may now lack score"),
        ("/SeatView/properties/score", "type", Some(json!("string")), "may now be string"),
        ("/ErrorCode", "oneOf", Some(json!([])), "has lost the value stale"),
    ] {
        assert!(after(parent, key, value).contains(breach), "{breach}");
    }
    assert_eq!(after("/SeatView/properties", "colour", Some(json!({"type": "string"}))), "");
    assert_eq!(after("/JoinRequest/properties", "seat", Some(json!({"type": "integer"}))), "");
    assert_eq!(after("/ChatRequest/properties/text", "maxLength", Some(json!(999))), "");
}
