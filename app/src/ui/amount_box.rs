//! A box for an amount to move a pool by, which Enter or a button beside it then uses.

use egui::Ui;
use sheaf_core::text::{dice_in_words, tr};
use sheaf_core::typed::{Amount, Direction, Quantity, write_number};

use super::kit::{Entering, TypedBox, Understood};
use super::throws;

/// What an amount is for, as far as its box needs to know. `T` tells one use from another.
pub trait AmountUses<T> {
    /// What Enter does with an amount that has this sign. With `None`, it takes a sign or a button.
    fn on_enter(&self, sign: Option<Direction>) -> Option<T>;

    /// What a use is called with these words, such as "Damage (fire)", or why it can't have them.
    fn name(&self, purpose: &T, words: &str) -> Result<String, String>;
}

pub struct AmountBox<'a> {
    pub typed_box: TypedBox<'a>,
    pub is_whole: bool,
    /// What a button uses while the box is empty.
    pub usual: f64,
}

/// An amount that is ready, with any dice thrown.
pub struct Used<T> {
    pub purpose: T,
    pub amount: f64,
    pub words: String,
}

pub struct ShownAmount<T> {
    pub response: egui::Response,
    /// What is to be done now, or why the button that was clicked can't be used.
    pub used: Option<Result<Used<T>, String>>,
    /// The number and words that a button would use, for its preview.
    pub held: (f64, String),
}

impl AmountBox<'_> {
    fn read<T>(&self, text: &str, uses: &impl AmountUses<T>) -> Result<Understood<Amount>, String> {
        let amount = Amount::read(text, self.is_whole).map_err(|problem| problem.to_string())?;
        let size = match &amount.size {
            Quantity::Number(number) => write_number(*number),
            Quantity::Dice(dice) => dice_in_words(dice),
        };
        let Some(purpose) = uses.on_enter(amount.direction) else {
            let echo = tr!("typed-amount-needs-sign", amount = size);
            return Ok(Understood { value: amount, echo, entering: Entering::Button });
        };
        let echo = tr!("typed-amount", action = uses.name(&purpose, &amount.words)?, amount = size);
        Ok(Understood { value: amount, echo, entering: Entering::Enter })
    }

    /// `clicked` is the use of a button that has just been clicked.
    pub fn show<T>(self, ui: &mut Ui, uses: &impl AmountUses<T>, clicked: Option<T>) -> ShownAmount<T>
    where
        T: Clone + Send + Sync + 'static,
    {
        let shown = self.typed_box.show(ui, |text| self.read(text, uses));
        let held = match &shown.held {
            Some(Ok(Amount { size: Quantity::Number(number), words, .. })) => (*number, words.clone()),
            _ => (self.usual, String::new()),
        };
        let usual = Amount { direction: None, size: Quantity::Number(self.usual), words: String::new() };
        let wanted = match (clicked, &shown.entered) {
            (Some(purpose), _) => Some(shown.held.clone().unwrap_or(Ok(usual)).map(|amount| (purpose, amount))),
            (None, Some(amount)) => uses.on_enter(amount.direction).map(|purpose| Ok((purpose, amount.clone()))),
            (None, None) => None,
        };
        let named = |(purpose, amount): (T, Amount)| Ok((uses.name(&purpose, &amount.words)?, purpose, amount));
        let used = match wanted.map(|wanted| wanted.and_then(named)) {
            Some(Err(reason)) => Some(Err(reason)),
            Some(Ok((name, purpose, Amount { size, words, .. }))) => {
                shown.clear();
                match size {
                    Quantity::Number(amount) => Some(Ok(Used { purpose, amount, words })),
                    Quantity::Dice(dice) => {
                        throws::ask(&shown.response, &name, dice, (purpose, words));
                        None
                    }
                }
            }
            None => throws::landed(&shown.response)
                .map(|(total, (purpose, words))| Ok(Used { purpose, amount: total.max(0.0), words })),
        };
        ShownAmount { response: shown.response, used, held }
    }
}

/// The name of a use that takes no words.
pub fn without_words(name: String, words: &str) -> Result<String, String> {
    if words.is_empty() { Ok(name) } else { Err(tr!("typed-no-words", word = words, name = name)) }
}
