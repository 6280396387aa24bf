//! The images that a sheet names, which are read from its own folder and nowhere else.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageReader};
use rayon::prelude::*;

use super::console::notice;
use super::source::Holds;
use crate::knowledge::{Image, ImageFormat, Knowledge};
use crate::{limits, text};

/// The longest side of an image, in pixels: on a thing's page, and in a list.
const LARGE: u32 = 720;
const SMALL: u32 = 280;
const JPEG_QUALITY: u8 = 78;
/// How much of a file shows what it is.
const START_BYTES: u64 = 4096;

/// A warning for each image that is missing, out of bounds or of no known format.
pub(super) fn problems(sheet: &Path, knowledge: &Knowledge) -> Vec<String> {
    let problem = |name| Some(warning(name, &read(sheet, name, START_BYTES).err()?));
    knowledge.image_names().into_iter().filter_map(problem).collect()
}

/// Puts the images into the table, if that was read from a sheet at this path.
pub(super) fn add(sheet: Option<&Path>, holds: &mut Holds) {
    let (Some(sheet), Holds::Table(knowledge)) = (sheet.filter(|path| path.is_file()), holds)
    else {
        return;
    };
    let names: Vec<_> = knowledge.image_names().into_iter().map(str::to_owned).collect();
    let mut room = limits::IMAGES_BYTES;
    for names in names.chunks(32) {
        // What cannot be read at all is among the sheet's problems already.
        let load =
            |name: &String| read(sheet, name, limits::IMAGE_BYTES).ok().map(|it| scaled(&it));
        let images: Vec<_> = names.par_iter().map(load).collect();
        for (name, image) in names.iter().zip(images) {
            match image {
                Some(Ok(image)) => {
                    let size = image.large.len() + image.small.as_ref().map_or(0, String::len);
                    let Some(left) = room.checked_sub(size) else {
                        let most = limits::IMAGES_BYTES;
                        let why = anyhow!(
                            "with it the images pass {most} bytes, so the rest are left out too"
                        );
                        return notice(warning(name, &why));
                    };
                    room = left;
                    knowledge.add_image(name.clone(), image);
                }
                Some(Err(error)) => notice(warning(name, &error)),
                None => {}
            }
        }
    }
}

fn warning(name: &str, why: &anyhow::Error) -> String {
    format!("the picture \"{}\" is not shown: {why:#}", text::excerpt(name))
}

/// The first so many bytes of an image's file.
fn read(sheet: &Path, name: &str, most: u64) -> anyhow::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(locate(sheet, name)?)?, Vec::new());
    let size = file.metadata()?.len();
    ensure!(size <= limits::IMAGE_BYTES, "it is larger than {} bytes", limits::IMAGE_BYTES);
    file.take(most).read_to_end(&mut bytes)?;
    if is_svg(&bytes) {
        ensure!(size <= limits::SVG_BYTES, "an SVG holds at most {} bytes", limits::SVG_BYTES);
    } else {
        let is_known = image::guess_format(&bytes).is_ok_and(|format| format.reading_enabled());
        ensure!(is_known, "it is not a JPEG, PNG, GIF, WebP or SVG");
    }
    Ok(bytes)
}

/// The ordinary file that a name leads to, through any links, if that is within the sheet's folder.
fn locate(sheet: &Path, name: &str) -> anyhow::Result<PathBuf> {
    const OUTSIDE: &str = "it is outside the sheet's folder";
    let name = PathBuf::from(name.replace('\\', "/"));
    let leads_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    ensure!(name.components().all(leads_down), OUTSIDE);
    let folder = sheet.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let folder = folder.canonicalize()?;
    let path =
        folder.join(name).canonicalize().ok().context("there is no such file beside the sheet")?;
    ensure!(path.starts_with(&folder), OUTSIDE);
    ensure!(path.is_file(), "it is not an ordinary file");
    Ok(path)
}

fn is_svg(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(START_BYTES as usize)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    ["<svg", "<?xml", "<!"].iter().any(|opening| start.starts_with(opening))
        && start.contains("<svg")
        && !start.contains("<html")
}

/// A photograph comes out upright, and without what its camera noted, such as the place.
fn scaled(bytes: &[u8]) -> anyhow::Result<Image> {
    if is_svg(bytes) {
        return Ok(Image { format: ImageFormat::Svg, large: BASE64.encode(bytes), small: None });
    }
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let most = limits::IMAGE_PIXELS;
    ensure!(u64::from(width) * u64::from(height) <= most, "it has more than {most} pixels");
    let orientation = decoder.orientation()?;
    let mut large = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LARGE {
        large = large.thumbnail(LARGE, LARGE);
    }
    large.apply_orientation(orientation);
    let is_opaque = !large.has_alpha() || large.to_rgba8().pixels().all(|it| it[3] == u8::MAX);
    let format = if is_opaque { ImageFormat::Jpeg } else { ImageFormat::Png };
    let small =
        (width.max(height) > SMALL).then(|| large.resize(SMALL, SMALL, FilterType::Triangle));
    let small = small.map(|small| encoded(&small, format)).transpose()?;
    Ok(Image { format, large: encoded(&large, format)?, small })
}

fn encoded(image: &DynamicImage, format: ImageFormat) -> anyhow::Result<String> {
    let mut bytes = Cursor::new(Vec::new());
    if format == ImageFormat::Jpeg {
        image
            .to_rgb8()
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    } else {
        image.to_rgba8().write_to(&mut bytes, image::ImageFormat::Png)?;
    }
    Ok(BASE64.encode(bytes.into_inner()))
}
