//! Opening a character with many cards. Ten times the cards should take at most twelve times as long.

use divan::Bencher;
use sheaf_core::document::Document;
use sheaf_core::features::card_editor::character_of_cards;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::Notation;

/// Five kinds of card that refer to each other, and to the first card of all. `#` stands for the number of their set.
const CARDS: [&str; 5] = [
    "name: Abilities #
values:
  - { name: Might #, value: 14, categories: [abilities#.might] }
  - { name: Might bonus #, value: '({{Might #}} - 10) / 2' }
  - { name: Guard #, value: '10 + {{Might bonus #}} + {{Might bonus 0}}', categories: [guard#] }
",
    "name: Blessing #
modifiers:
  - { name: Strength #, value: 2, active: true, appliesTo: [abilities#] }
  - { name: Aim #, value: 1d4, active: true, appliesTo: [attack#] }
  - { name: Ward #, value: '{{Might bonus #}}', active: true, appliesTo: [guard#] }
",
    "name: Wand #
consumables:
  - { name: Charges #, max: '3 + {{Might bonus #}}', refill: [Dawn #], gain: { Rest #: 1 } }
rolls:
  - name: Zap
    dice: '1d20 + {{Might bonus #}}'
    value: '{{Guard #}}'
    categories: [attack#]
    effects: [{ target: consumables, action: use, args: { name: Charges # } }]
",
    "name: Bag #
inventory:
  - { name: Rope #, quantity: 2 }
  - { name: Shield #, switches: { Worn: true }, modifiers: [{ value: 2, appliesTo: [guard#] }] }
",
    "name: Camp #
events: [Rest #]
on: [{ event: Dawn #, target: modifiers, action: 'off', args: { name: Aim # } }]
",
];

#[divan::bench(args = [20, 200])]
fn open_with_cards(bencher: Bencher, count: usize) {
    let card = |position: usize| CARDS[position % CARDS.len()].replace('#', &(position / CARDS.len()).to_string());
    let file = character_of_cards((0..count).map(card).collect(), "Collector");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("collector.json");
    file.write(&path, Notation::Json).unwrap();
    let registry = PackRegistry::new(Vec::new());
    let document = Document::open(&path, &registry).unwrap();
    assert!(document.deck().cards.len() == count && document.deck().cards.iter().all(|card| card.problems.is_empty()));
    bencher.bench_local(|| {
        let document = Document::open(&path, &registry).unwrap();
        divan::black_box(document.view());
    });
}
