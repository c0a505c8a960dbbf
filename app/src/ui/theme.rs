//! Colours, type and sizes, each named once.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, TextFormat,
    TextStyle, Ui, vec2,
};

pub const CARD_PADDING: f32 = 12.0;
pub const BETWEEN_CARDS: f32 = 12.0;
pub const GAP: f32 = 8.0;
pub const CARD_RADIUS: u8 = 10;
pub const TILE_RADIUS: u8 = 8;
pub const BUTTON_RADIUS: u8 = 6;
pub const CONTROL_HEIGHT: f32 = 28.0;
pub const ROW_HEIGHT: f32 = 26.0;
/// Below this width the side panels collapse.
const WIDE: f32 = 1100.0;

pub fn is_collapsed(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < WIDE
}

#[derive(Debug, Clone, Copy)]
pub struct Palette {
    pub bg: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub tile: Color32,
    pub line: Color32,
    pub text: Color32,
    pub dim: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub link: Color32,
    /// As far towards `line` as leaves text a contrast of 4.5:1.
    hover_shade: f32,
}

const fn rgb(code: u32) -> Color32 {
    let [_, red, green, blue] = code.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const DARK: Palette = Palette {
    bg: rgb(0x14161b),
    panel: rgb(0x1a1d24),
    card: rgb(0x21252e),
    tile: rgb(0x2a2f3a),
    line: rgb(0x363c49),
    text: rgb(0xe9eaee),
    dim: rgb(0xa2a9b8),
    accent: rgb(0xe8b04f),
    good: rgb(0x6fcf97),
    bad: rgb(0xff8a80),
    link: rgb(0x8ab8ff),
    hover_shade: 0.6,
};

pub const LIGHT: Palette = Palette {
    bg: rgb(0xf1ede4),
    panel: rgb(0xf8f5ef),
    card: rgb(0xffffff),
    tile: rgb(0xf4f1ea),
    line: rgb(0xddd6c8),
    text: rgb(0x23252b),
    dim: rgb(0x62666f),
    accent: rgb(0x9a5700),
    good: rgb(0x1c7444),
    bad: rgb(0xb3261e),
    link: rgb(0x1f5fbf),
    hover_shade: 0.35,
};

/// Behind white initials, in either theme.
pub const AVATARS: [Color32; 6] =
    [rgb(0x7b4fa3), rgb(0x2f7568), rgb(0xa5503c), rgb(0x6b6b1f), rgb(0x35619c), rgb(0x9c3d63)];

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// A tile or button under the pointer.
    pub fn hover(&self) -> Color32 {
        self.tile.lerp_to_gamma(self.line, self.hover_shade)
    }

    pub fn outline(&self) -> Stroke {
        Stroke::new(1.0, self.line)
    }
}

/// The type scale.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Font {
    /// What a roll came to.
    Total,
    Name,
    Value,
    Die,
    Strong,
    /// Buttons.
    Medium,
    Body,
    Note,
    NoteStrong,
    /// Set in capitals.
    Heading,
    /// IDs, formulas and source lines.
    Code,
    Icon,
    SmallIcon,
}

impl Font {
    pub fn format(self, color: Color32) -> TextFormat {
        let (size, weight) = match self {
            Self::Total => (30.0, 700.0),
            Self::Die => (18.0, 700.0),
            Self::Name => (24.0, 700.0),
            Self::Value => (22.0, 700.0),
            Self::Strong => (14.0, 600.0),
            Self::Medium => (14.0, 500.0),
            Self::Body => (14.0, 400.0),
            Self::Note => (12.0, 400.0),
            Self::NoteStrong => (12.0, 600.0),
            Self::Heading => (11.0, 600.0),
            Self::Code => return TextFormat::simple(FontId::monospace(12.0), color),
            Self::Icon => return TextFormat::simple(FontId::new(16.0, icons()), color),
            Self::SmallIcon => return TextFormat::simple(FontId::new(13.0, icons()), color),
        };
        let mut format = TextFormat::simple(FontId::proportional(size), color);
        format.coords.push("wght", weight);
        format.extra_letter_spacing = if self == Self::Heading { 0.6 } else { 0.0 };
        format
    }
}

/// Icons have a family of their own, because Inter uses some of the same private code points.
fn icons() -> FontFamily {
    FontFamily::Name("icons".into())
}

/// Takes effect from the next frame.
pub fn install(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert("inter".into(), Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE)));
    fonts.font_data.insert("lucide".into(), Arc::new(FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES)));
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "inter".into());
    fonts.families.insert(icons(), vec!["lucide".into(), "inter".into()]);
    ctx.set_fonts(fonts);
    ctx.add_plugin(super::right_to_left::RightToLeft);
    ctx.style_mut_of(egui::Theme::Dark, |style| dress(style, &DARK, 110));
    ctx.style_mut_of(egui::Theme::Light, |style| dress(style, &LIGHT, 36));
}

fn dress(style: &mut egui::Style, colors: &Palette, shadow: u8) {
    for (text, size) in
        [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Small, 12.0), (TextStyle::Heading, 24.0)]
    {
        style.text_styles.insert(text, FontId::proportional(size));
    }
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    style.interaction.show_tooltips_only_when_still = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, 4.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(20.0, 18.0);
    spacing.menu_margin = Margin::same(10);
    spacing.window_margin = Margin::same(20);
    spacing.tooltip_width = 320.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = colors.bg;
    visuals.window_fill = colors.card;
    visuals.window_stroke = colors.outline();
    visuals.extreme_bg_color = colors.bg;
    visuals.text_edit_bg_color = Some(colors.bg);
    visuals.faint_bg_color = colors.tile;
    visuals.hyperlink_color = colors.link;
    visuals.weak_text_color = Some(colors.dim);
    visuals.error_fg_color = colors.bad;
    visuals.window_corner_radius = CARD_RADIUS.into();
    visuals.menu_corner_radius = CARD_RADIUS.into();
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(shadow) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.selection.bg_fill = colors.link.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, colors.link);
    visuals.text_cursor.stroke = Stroke::new(1.5, colors.text);
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, colors.card),
        (&mut widgets.inactive, colors.tile),
        (&mut widgets.hovered, colors.hover()),
        (&mut widgets.active, colors.line),
        (&mut widgets.open, colors.hover()),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = colors.outline();
        state.fg_stroke = Stroke::new(1.0, colors.text);
        state.corner_radius = CornerRadius::same(BUTTON_RADIUS);
        state.expansion = 0.0;
    }
}
