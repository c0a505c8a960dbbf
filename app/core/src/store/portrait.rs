use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use sheaf_files::data;

use super::{Cause, FileProblem};

/// The longest side that is kept, in pixels.
const KEPT_SIDE: u32 = 384;
/// The longest side that is read. A phone's photograph is well below it.
const MAX_SIDE: u32 = 16_384;

/// A picture as a character file holds it: a `data:` URL. Clones share it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Portrait(Arc<str>);

impl Portrait {
    pub const EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];

    pub(super) fn from_url(url: &str) -> Self {
        Self(url.into())
    }

    pub(super) fn url(&self) -> &str {
        &self.0
    }

    /// The same for every clone, and cheaper to compare than the picture.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// Reads a PNG, JPEG or WebP file and scales it down.
    pub fn import(path: &Path) -> Result<Self, FileProblem> {
        let not_a_picture = || Cause::NotAPicture.in_file(path);
        let mut picture = decode(&data::read_bytes(path)?).ok_or_else(not_a_picture)?;
        if picture.width().max(picture.height()) > KEPT_SIDE {
            // A quick first pass, because the good filter is slow on a large photograph.
            picture =
                picture.thumbnail(KEPT_SIDE * 2, KEPT_SIDE * 2).resize(KEPT_SIDE, KEPT_SIDE, FilterType::CatmullRom);
        }
        let pixels = picture.into_rgba8();
        let mut bytes = Cursor::new(Vec::new());
        let (format, written) = if pixels.pixels().any(|pixel| pixel[3] < u8::MAX) {
            (ImageFormat::Png, pixels.write_to(&mut bytes, ImageFormat::Png))
        } else {
            (
                ImageFormat::Jpeg,
                image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 88)
                    .encode_image(&DynamicImage::from(pixels).into_rgb8()),
            )
        };
        written.map_err(|_| not_a_picture())?;
        Ok(Self(format!("data:{};base64,{}", format.to_mime_type(), BASE64_STANDARD.encode(bytes.into_inner())).into()))
    }

    /// `None` if the file holds something that isn't a picture. Nothing is ever fetched.
    pub fn pixels(&self) -> Option<RgbaImage> {
        let (_, encoded) = self.0.strip_prefix("data:")?.split_once(";base64,")?;
        let picture = decode(&BASE64_STANDARD.decode(encoded).ok()?)?;
        Some(
            if picture.width().max(picture.height()) > KEPT_SIDE {
                picture.thumbnail(KEPT_SIDE, KEPT_SIDE)
            } else {
                picture
            }
            .into_rgba8(),
        )
    }
}

fn decode(bytes: &[u8]) -> Option<DynamicImage> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder().ok()?;
    limits.reserve(decoder.total_bytes()).ok()?;
    let orientation = decoder.orientation().ok()?;
    let mut picture = DynamicImage::from_decoder(decoder).ok()?;
    picture.apply_orientation(orientation);
    Some(picture)
}
