//! Where a pack's text is looked up, and what fills it.

use sheaf_core::text::{Wording, roll_in_words};
use sheaf_engine::action::{ActionInput, Need, NeedKind, Run};
use sheaf_engine::layout::{applied_closed, field_value, held_of_type};
use sheaf_engine::{Error, Evaluation, Id, Literal};
use sheaf_test_support::{release, yaml};

use super::sheet;

fn id(text: &str) -> Id {
    text.into()
}

/// What an action first stops for.
fn pause(sheet: &Evaluation, action: &str) -> Need {
    let input = yaml(&format!("{{ action: {{ {action} }}, policy: {{ dice: pause, choices: pause }} }}"));
    match sheet.start(&Error::read::<ActionInput>(&input).unwrap(), None).unwrap() {
        Run::Paused(paused) => paused.needs,
        Run::Finished(_) => panic!("{action} asks nothing"),
    }
}

#[test]
fn the_headline_is_that_of_the_last_pack_to_have_one_of_its_own() {
    let core = release(
        "core",
        &[],
        "
rules: { contentTypes: { job: {} } }
content: [{ id: jobs.cook, type: job }, { id: jobs.spy, type: job }]
i18n: { en: { pack.name: Core, headline: 'A {type_job}', headline.separator: ' / ', jobs.cook.name: Cook, jobs.spy.name: Spy } }",
    );
    let add_on = release("more", &["core"], "i18n: { en: { headline: 'Former {type_job}' } }");
    let silent = release("silent", &["core"], "{}");
    let jobs = "features: [{ id: a, item: ~:jobs.cook }, { id: b, item: ~:jobs.spy }]";
    let homebrew = format!("{jobs}\nhomebrew: {{ content: [{{ id: jobs.mine, type: job }}] }}");
    let headline = |packs: &[_], character: &str| Wording::new(&sheet(packs, character)).headline(&|_| None).unwrap();

    assert_eq!(headline(std::slice::from_ref(&core), &homebrew), "A Cook / Spy");
    let all = [core, add_on, silent];
    assert_eq!(headline(&all, jobs), "Former Cook, Spy");
    assert_eq!(headline(&all, &homebrew), "Former Cook, Spy");
    assert_eq!(Wording::new(&sheet(&all, jobs)).pack(&id("silent")), "silent");
}

#[test]
fn an_item_does_not_borrow_the_text_of_another_packs_item_of_its_id() {
    let core = release(
        "core",
        &[],
        "
rules: { contentTypes: { gear: {} } }
content: [{ id: rope, type: gear }]
i18n: { en: { rope.name: Rope, rope.description: Hemp., rope.block: Core rope } }",
    );
    let add_on = release(
        "more",
        &["core"],
        "content: [{ id: rope, type: gear }, { id: cord, extends: 'core:rope', type: gear }]",
    );
    let sheet = sheet(&[core, add_on], "{}");
    assert_eq!(Wording::new(&sheet).item_card(&id("more:rope")), "");
    assert_eq!(Wording::new(&sheet).item_card(&id("more:cord")), "Hemp.");
}

#[test]
fn what_a_content_type_gives_its_items_is_named_under_the_item_and_then_the_type() {
    let pack = release(
        "t",
        &[],
        "
rules:
  tags: [cost]
  contentTypes:
    wand:
      actions: [{ id: zap, params: { n: { type: integer, default: 1 } }, steps: [{ id: r, kind: roll, parts: [{ dice: 1d6 }] }] }]
      effects: [{ target: { choices: [cost] }, op: option, value: { id: charge } }]
  effects: [{ target: { choices: [cost] }, op: option, value: { id: blood } }]
content: [{ id: oak, type: wand }, { id: ash, type: wand }]
i18n:
  en:
    types.wand.zap.name: Zap it
    types.wand.zap.params.n.name: Bolts
    ash.actions.zap.name: Scorch
    types.wand.options.charge.name: Spend a charge
    ash.options.charge.name: Burn a twig
    rules.options.blood.name: Bleed for it",
    );
    let sheet = sheet(&[pack], "features: [{ id: a, item: ~:oak }, { id: b, item: ~:ash }]");
    let words = Wording::new(&sheet);
    let actions: Vec<String> = sheet.actions().iter().map(|own| words.action(&own.listing.action)).collect();
    assert_eq!(actions, ["Zap it", "Scorch"]);
    assert_eq!(words.param(&id("t:ash#zap"), &id("n")), "Bolts");
    assert_eq!(
        ["t:oak#charge", "t:ash#charge", "t:rules#blood"].map(|option| words.step_option(
            &id("t:cast"),
            None,
            &id(option)
        )),
        ["Spend a charge", "Burn a twig", "Bleed for it"]
    );
}

#[test]
fn ending_a_step_over_pending_choices_has_words_of_its_own() {
    let own = release(
        "t",
        &[],
        "i18n: { en: { actions.options.done.name: Enough, actions.options.done.pending.name: Later } }",
    );
    let sheet = sheet(&[own, release("plain", &[], "{}")], "{}");
    let done = |action: &str| [false, true].map(|is_pending| Wording::new(&sheet).done(&id(action), is_pending));
    assert_eq!(done("t:grow"), ["Enough", "Later"]);
    assert_eq!(done("plain:grow"), ["Done", "Skip the rest"]);
}

#[test]
fn a_steps_values_are_named_by_the_content_that_it_runs_for() {
    let pack = release(
        "t",
        &[],
        "
rules:
  tags: [fire]
  fields: { wits: { type: integer, formula: 1 } }
  contentTypes: { spell: { actions: [{ use: cast }] } }
  actions: [{ id: cast, steps: [{ id: aim, kind: choice, options: { values: [str, dex, fire, wits, 2.5] } }] }]
content: [{ id: hex, type: spell }, { id: bane, type: spell }]
i18n:
  en:
    actions.cast.options.str.name: Strength
    actions.cast.options.dex.name: Dexterity
    hex.options.str.name: Weak arms
    tags.fire.name: Flames
    fields.wits.name: Sharpness",
    );
    let sheet = sheet(&[pack], "features: [{ id: a, item: ~:hex }, { id: b, item: ~:bane }]");
    let names = |entry: &str| -> Vec<String> {
        let need = pause(&sheet, &format!("id: 't:cast', entry: {entry}"));
        let NeedKind::Choice(choice) = &need.kind else { panic!("{need:?}") };
        let name = |option| Wording::new(&sheet).step_option(&need.action, choice.content.as_ref(), option);
        choice.options.iter().map(name).collect()
    };
    assert_eq!(names("a"), ["Weak arms", "Dexterity", "Flames", "Sharpness", "2.5"]);
    assert_eq!(names("b")[0], "Strength");
}

#[test]
fn what_a_pack_adds_to_another_is_named_by_the_one_that_adds_it() {
    let core = release(
        "core",
        &[],
        "
rules:
  families: { gang: [thugs] }
  fields: { size: { type: enum, values: [small], open: true, input: true, default: small } }
  actions:
    - id: hire
      params: { pay: { type: enum, values: [coin], open: true, default: coin } }
      steps: [{ id: who, kind: choice, options: { values: { formula: \"keysOf('gang')\" } } }]
  choices: [{ id: knack, from: { options: [{ id: quick }] } }, { id: boon, from: { values: [luck] } }]",
    );
    let add_on = release(
        "more",
        &["core"],
        "
rules:
  families: { 'core:gang': [rooks] }
  extendEnums: { 'core:fields.size': [vast], 'core:actions.hire.params.pay': [favor] }
  extendChoices:
    'core:rules':
      knack: { options: [{ id: hexing, prerequisites: [{ id: old, when: false }] }] }
      boon: { values: [grace] }
i18n:
  en:
    fields.size.values.vast.name: Enormous
    actions.hire.params.pay.values.favor.name: A good turn
    actions.hire.options.rooks.name: Swindlers
    rules.choices.knack.options.hexing.name: Evil eye
    rules.choices.knack.options.hexing.description: One *look* will do.
    rules.choices.knack.options.hexing.prerequisites.old: Great age
    rules.choices.boon.options.grace.name: Poise",
    );
    let sheet = sheet(&[core, add_on], "values: { ~:size: vast }\nchoices: { knack: [{ option: hexing }] }");
    let words = Wording::new(&sheet);
    let hire = id("core:hire");
    let value = |text: &str| Literal::from(&id(text));
    let choices = sheet.sheet().choices;

    assert_eq!(words.value_in_full(&field_value(&sheet, &id("core:size")).unwrap()), "Enormous");
    assert_eq!(words.declared_value(&words.param_keys(&hire, &id("pay")), None, &value("favor")), "A good turn");
    assert_eq!(words.step_option(&hire, None, &id("rooks")), "Swindlers");
    assert_eq!(words.option(&choices[0], &value("hexing")), "Evil eye");
    assert_eq!(words.option_description(&choices[0], &value("hexing")).unwrap(), "One *look* will do.");
    assert_eq!(words.option(&choices[1], &value("grace")), "Poise");
    assert_eq!(words.issue(&sheet.issues()[0]), "Evil eye needs: Great age");
}

const ABILITIES: &str = "
rules:
  fields: { might: { type: integer, input: true, default: 2 } }
  contentTypes:
    class: { state: { level: { type: integer, default: 1 } } }
    ability:
      fields: { base: { type: integer, default: 0 } }
      texts: [trigger, aside]
      computed:
        damage: { type: integer, formula: item.base + might }
        stat: { type: string, formula: '@might' }
content:
  - { id: brute, type: class, choices: [{ id: power, from: { type: ability } }] }
  - { id: slam, type: ability, fields: { base: 6 } }
i18n:
  en:
    headline: '{type_ability_each}'
    types.ability.headline: '{name} {self_damage}'
    types.ability.block: 'When {texts_trigger}'
    fields.might.name: Might
    slam.name: Slam
    slam.description: \"Deal {self_damage} from {base}, by {self_stat_name}.\\n\\n{texts_aside}\"
    slam.texts.trigger: hit for {self_damage} ({texts_aside})
    slam.texts.aside: see {name}";

#[test]
fn descriptions_named_texts_and_headlines_have_the_computed_values_of_picked_content() {
    let picked = "features: [{ id: c, item: ~:brute, choices: { power: [{ option: ~:slam }] } }]";
    let sheet = sheet(&[release("t", &[], ABILITIES)], picked);
    let words = Wording::new(&sheet);
    let row = &held_of_type(&sheet, &id("t:ability"))[0];
    let description = "Deal 8 from 6, by Might.\n\nsee Slam";

    assert_eq!(words.row_descriptions(row), [description]);
    assert_eq!(words.row_gist(row).unwrap(), "Deal 8 from 6, by Might.");
    assert_eq!(words.block(row).unwrap(), "When hit for 8 (see {name})");
    assert_eq!(words.held_description(&row.item, None).unwrap(), description);
    assert_eq!(words.held_card(&row.item, Some(&id("c"))), format!("When hit for 8 (see {{name}})\n\n{description}"));
    assert_eq!(words.headline(&|_| None).unwrap(), "Slam 8");
}

#[test]
fn the_description_of_an_item_that_is_not_held_has_its_fields_and_no_values() {
    let sheet = sheet(&[release("t", &[], ABILITIES)], "{}");
    let words = Wording::new(&sheet);
    assert_eq!(words.gist(&id("t:slam")).unwrap(), "Deal  from 6, by .");
    assert_eq!(words.held_description(&id("t:slam"), None), words.description(&id("t:slam")));
}

#[test]
fn an_added_parameter_is_named_by_what_adds_it() {
    let pack = release(
        "t",
        &[],
        "
rules: { contentTypes: { feat: {} } }
content: [{ id: orb, type: feat }]
i18n:
  en:
    orb.name: Orb
    orb.params.element.name: Kind of orb
    orb.params.element.values.cold.name: Frost
    types.feat.name: Talent
    types.feat.params.boost.name: Try harder
    rules.params.rush.name: In a hurry",
    );
    let sheet = sheet(&[pack], "{}");
    let words = Wording::new(&sheet);
    let named = [("t:orb", "element"), ("t:orb", "boost"), ("t:types.feat", "boost"), ("t:rules", "rush")];
    assert_eq!(
        named.map(|(by, name)| words.added_param(&id(by), &id(name), None)),
        ["Kind of orb", "Try harder", "Try harder", "In a hurry"]
    );
    let roots = words.added_param_keys(&id("t:orb"), &id("element"));
    assert_eq!(words.declared_value(&roots, None, &Literal::from(&id("cold"))), "Frost");
    assert_eq!(["t:orb", "t:types.feat"].map(|by| words.adder(&id(by))), ["Orb", "Talent"]);
}

#[test]
fn an_auras_entry_has_the_auras_name_or_else_the_items() {
    let pack = release(
        "t",
        &[],
        "
rules: { fields: { guard: { type: integer, formula: 0 } }, contentTypes: { feat: {} } }
content:
  - id: banner
    type: feat
    auras:
      - { id: near, effects: [{ target: guard, op: add, value: 1 }] }
      - { id: far, effects: [{ target: guard, op: add, value: 1 }] }
i18n: { en: { banner.name: Banner, banner.auras.near.name: Under the banner } }",
    );
    let inside = "applied: [{ id: a, source: ~:banner, aura: near, appliedBy: x }, { id: b, source: ~:banner, aura: far, appliedBy: x }]";
    let sheet = sheet(&[pack], inside);
    let names: Vec<String> = applied_closed(&sheet).iter().map(|row| Wording::new(&sheet).row(row)).collect();
    assert_eq!(names, ["Under the banner", "Banner"]);
}

#[test]
fn bands_say_what_a_roll_needs() {
    let pack = release(
        "t",
        &[],
        "
rules:
  resultBands:
    test:
      - { id: fumble, when: 'roll.total == 1' }
      - { id: near, when: roll.total >= 10 && roll.total < 12 }
      - { id: pass, when: roll.total >= 12, success: true }
      - { id: poor, when: roll.total > 3 && roll.total <= 9 }
      - { id: odd, when: roll.total % 2 == 1 }
      - { id: fail, when: true }
  actions: [{ id: try, steps: [{ id: r, kind: roll, parts: [{ dice: 1d20 }], bands: test }] }]
i18n:
  en:
    bands.test.pass.name: Success
    bands.test.near.condition: from {value1}, short of {value2}
    bands.test.odd.condition: an odd total
    bands.test.fail.condition: under {value}",
    );
    let sheet = sheet(&[pack], "{}");
    let words = Wording::new(&sheet);
    let NeedKind::Dice(need) = pause(&sheet, "id: 't:try'").kind else { panic!() };
    let summary = need.summary.unwrap();
    let conditions = summary.bands.iter().map(|band| words.band_condition(&id("t:test"), band).unwrap_or_default());
    assert_eq!(
        conditions.collect::<Vec<_>>(),
        ["exactly 1", "from 10, short of 12", "12 or more", "over 3, 9 or less", "an odd total", ""]
    );
    assert_eq!(words.needed(&summary), Some(("Success".into(), Some("12 or more".into()))));
}

#[test]
fn dice_that_are_rolled_twice_say_so_and_stand_apart_from_the_rest() {
    let pack = release(
        "t",
        &[],
        "
rules:
  tags: [whole, part, blade]
  actions:
    - { id: whole, steps: [{ id: r, kind: roll, tags: [whole], parts: [{ dice: 2d6 }, { value: 1 }] }] }
    - { id: part, steps: [{ id: r, kind: roll, tags: [part], parts: [{ dice: 2d6, tags: [blade] }, { dice: 3d8 }] }] }
    - { id: plain, steps: [{ id: r, kind: roll, parts: [{ dice: 2d6 }] }] }
  effects:
    - { target: { rolls: [whole] }, op: rollModifier, value: { kind: disadvantage, of: roll } }
    - { target: { rolls: [part], parts: [blade] }, op: rollModifier, value: { kind: advantage, of: roll } }",
    );
    let sheet = sheet(&[pack], "{}");
    let dice = |action: &str| {
        let NeedKind::Dice(need) = pause(&sheet, &format!("id: 't:{action}'")).kind else { panic!() };
        roll_in_words(&need.items, need.repeat.as_ref())
    };
    assert_eq!(
        ["whole", "part", "plain"].map(dice),
        ["2d6+1, the lowest of 2 rolls", "(2d6, the highest of 2 rolls) + 3d8", "2d6"]
    );
}
