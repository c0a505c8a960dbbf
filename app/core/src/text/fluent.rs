//! The app's own text, in the language of the thread that draws or prints.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::numbers::localized;

/// Each language's tag and its messages. English has them all.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

struct Locale {
    language: LanguageIdentifier,
    /// The language's own messages if it has any, then English.
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Locale {
    fn new(tag: &str) -> Self {
        // A POSIX locale reads `de_DE.UTF-8`.
        let language: LanguageIdentifier = tag.split('.').next().unwrap_or(tag).parse().unwrap_or_default();
        let bundles = [language.language.as_str(), "en"].into_iter().filter_map(|wanted| {
            let (tag, text) = LOCALES.iter().find(|(tag, _)| *tag == wanted)?;
            let mut bundle = FluentBundle::new(vec![tag.parse().ok()?]);
            // egui would draw the marks that isolate placeholders.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => {
                    Some(localized(number.as_string().into(), || self::language().to_string()))
                }
                _ => None,
            }));
            bundle.add_resource_overriding(
                FluentResource::try_new((*text).into()).unwrap_or_else(|(readable, _)| readable),
            );
            Some(bundle)
        });
        Self { bundles: bundles.collect(), language }
    }
}

thread_local! {
    static LOCALE: RefCell<Locale> = RefCell::new(Locale::new("en"));
}

/// Sets the language by its BCP 47 tag, or to the system's.
pub fn set_language(tag: Option<&str>) {
    LOCALE.set(Locale::new(&tag.map(String::from).or_else(sys_locale::get_locale).unwrap_or_default()));
}

pub fn language() -> LanguageIdentifier {
    LOCALE.with_borrow(|locale| locale.language.clone())
}

/// The languages that the app's own text is in.
pub fn app_languages() -> impl Iterator<Item = &'static str> {
    LOCALES.iter().map(|(tag, _)| *tag)
}

/// A message, if there is one with this key.
pub fn translate(key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    LOCALE.with_borrow(|locale| {
        locale.bundles.iter().find_map(|bundle| {
            Some(bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut Vec::new()).into_owned())
        })
    })
}

/// A message, if there is one with this key and the arguments hold all that it names.
pub(super) fn translate_in_full(key: &str, arguments: &FluentArgs) -> Option<String> {
    LOCALE.with_borrow(|locale| {
        locale.bundles.iter().find_map(|bundle| {
            let mut lacks = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut lacks);
            lacks.is_empty().then(|| text.into_owned())
        })
    })
}

/// Takes a key, then any arguments as `name = value`. A test checks that every key given exists.
#[macro_export]
macro_rules! tr {
    ($key:literal) => {
        $crate::text::translate($key, None).unwrap_or_default()
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::text::translate($key, Some(&arguments)).unwrap_or_default()
    }};
}
