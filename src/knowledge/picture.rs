//! Pictures: an emoji, a link, or the name of an image that the guide holds.

use serde::{Deserialize, Serialize};

use super::Thing;

/// What the text of a picture stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Picture {
    None,
    Emoji,
    /// An address on the web, which is shown as a link and never fetched.
    Link,
    /// A file beside the sheet.
    File,
}

impl Picture {
    pub fn of(text: &str) -> Self {
        let starts = |start: &str| {
            text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
        };
        if starts("http://") || starts("https://") {
            Self::Link
        } else if text.contains(['.', '/', '\\']) {
            Self::File
        } else if text.is_ascii() {
            Self::None
        } else {
            Self::Emoji
        }
    }
}

impl Thing {
    /// Its picture if that is an emoji, and otherwise nothing.
    pub(crate) fn emoji(&self) -> &str {
        if Picture::of(&self.picture) == Picture::Emoji { &self.picture } else { "" }
    }
}

/// An image at the sizes that pages show, each in Base64.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Image {
    pub format: ImageFormat,
    pub large: String,
    /// For lists, unless the large one will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub small: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ImageFormat {
    Jpeg,
    Png,
    Svg,
}

impl Image {
    pub fn media_type(&self) -> &'static str {
        match self.format {
            ImageFormat::Jpeg => "image/jpeg",
            ImageFormat::Png => "image/png",
            ImageFormat::Svg => "image/svg+xml",
        }
    }

    pub fn base64(&self, is_small: bool) -> &str {
        self.small.as_ref().filter(|_| is_small).unwrap_or(&self.large)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_digit = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        self.small.iter().chain([&self.large]).all(|text| text.bytes().all(is_digit))
    }
}
