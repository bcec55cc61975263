//! «Анализ»: a free board. The player makes the marks, and the coach gives the odds.

mod finding;
mod rules;
mod sheet;

use engine::{Cell, Chart, Ship, Word};
use leptos::{ev::KeyboardEvent, prelude::*};

use self::{finding::Finding, rules::RulesDialog, sheet::Sheet};
use crate::{
    components::{
        Board, Button, Choice, DeadEnd, FleetAndKey, Icon, Keyed, LinkButton, Picture, Screen,
        Shape, Sign, Ways, WhichShip, options,
    },
    platform::{navigation::use_navigation, task::spawn},
    routes::{self, AnalysisQuery, use_asked},
    store::use_settings,
    text::{self, t},
};

#[component]
pub fn FreeBoard() -> impl IntoView {
    let rules = use_settings().read_untracked().rules();
    let empty = Chart::new(rules.fleet, rules.spacing);
    let query = use_asked::<AnalysisQuery>();
    let asked = move || query.get().position.filter(|line| !line.trim().is_empty());
    let read = move || asked().map_or(Ok(empty.clone()), |line| line.parse::<Chart>());
    // The board writes the address, and reads it only as it opens.
    let error = read.clone();
    let screen = move |_| match read() {
        Ok(chart) => view! { <MarkedBoard chart /> }.into_any(),
        Err(error) => view! {
            <DeadEnd title=t!("analysis") cause=text::position_error(error)>
                <LinkButton
                    label=t!("analysis-empty-board")
                    class="primary"
                    to=routes::Page::Analysis.path()
                />
            </DeadEnd>
        }
        .into_any(),
    };
    view! { <Keyed by=move || error().err() children=screen /> }
}

#[component]
fn MarkedBoard(chart: Chart) -> impl IntoView {
    let sheet = RwSignal::new(Sheet::new(chart));
    let chart = Memo::new(move |_| sheet.read().chart.clone());
    use_navigation().keep_in_address(Memo::new(move |_| routes::analysis(&chart.read())));
    // With no word, a tap only looks at a cell.
    let tool = RwSignal::new(Some(Word::Miss));
    let (probe, unclear) = (
        RwSignal::new(None::<Cell>),
        RwSignal::new(None::<Vec<Ship>>),
    );

    let found = RwSignal::new(None::<(Chart, Finding)>);
    Effect::new(move || {
        let chart = chart.get();
        probe.set(None);
        spawn(async move { found.set(Some((chart.clone(), Finding::of(chart).await))) });
    });
    let finding = Memo::new(move |_| {
        let (of, finding) = found.get()?;
        (of == *chart.read()).then_some(finding)
    });
    let crossings = Memo::new(move |_| finding.read().as_ref()?.crossings(probe.get()?));
    let picture = Memo::new(move |_| {
        let picture = Picture::of_chart(chart.get()).with(Shape::Aim, probe.get());
        match &*finding.read() {
            Some(finding) => finding.drawn_on(picture),
            None => picture,
        }
    });

    let on_tap = move |cell: Cell| match tool.get_untracked() {
        Some(word) => unclear.set(sheet.write().mark(cell, word)),
        None => {
            probe.set(Some(cell).filter(|&cell| chart.read_untracked().untried().contains(cell)));
        }
    };
    let on_tool = move |chosen| {
        tool.set(chosen);
        probe.set(None);
    };
    let undo = move || sheet.write().undo();
    let on_key = move |event: KeyboardEvent| {
        if event.code() == "KeyZ" && (event.ctrl_key() || event.meta_key()) {
            undo();
        }
    };
    let clear = move || {
        let chart = chart.get_untracked();
        sheet
            .write()
            .replace(Chart::new(chart.fleet(), chart.spacing()));
    };
    let caption = move || match &*finding.read() {
        Some(finding) => finding.in_words(&chart.read(), probe.get(), hint(tool.get())),
        None => view! { <p aria-hidden="true">{t!("review-analysing")}</p> }.into_any(),
    };
    let on_which = move |ship: Option<Ship>| {
        unclear.set(None);
        if let Some(ship) = ship {
            sheet.write().sink(ship);
        }
    };

    let shows_rules = RwSignal::new(false);
    let tools = view! {
        <Button
            label=t!("undo")
            class="round"
            icon=Icon::UNDO
            is_idle=Signal::derive(move || !sheet.read().can_undo())
            on_press=undo
        />
        <Button label=t!("clear-board") class="round" icon=Icon::ERASER on_press=clear />
        <Button
            label=t!("rules-title")
            class="round"
            icon=Icon::SETTINGS
            on_press=move || shows_rules.set(true)
        />
    };
    let words = Word::ALL
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .collect::<Vec<_>>();
    let options = options(&words, |word| {
        word.map_or_else(|| t!("analysis-look"), text::word)
    });
    let rules = move || text::rules(chart.read().fleet(), chart.read().spacing());
    view! {
        <Screen title=t!("analysis") class="review analysis" tools=tools.into_any()>
            <p class="theme detail" prop:textContent=rules></p>
            <div class="replay" on:keydown=on_key>
                <Keyed by=move || chart.read().fleet() let:_>
                    <FleetAndKey
                        picture
                        signs=vec![Sign::Heat, Sign::Chance, Sign::Best, Sign::Ways]
                    />
                    <Board label=t!("enemy-board") picture on_tap>
                        <Ways crossings />
                    </Board>
                </Keyed>
                <div class="shot-caption" role="status" tabindex="0">
                    {caption}
                </div>
                <Choice
                    label=t!("analysis-tool")
                    class="tabs tools"
                    options
                    selected=tool
                    on_change=on_tool
                />
            </div>
            <ShowLet some=move || unclear.get() let:ships>
                <WhichShip chart=chart.get_untracked() ships on_close=on_which />
            </ShowLet>
            <Show when=move || shows_rules.get()>
                <RulesDialog sheet on_close=move || shows_rules.set(false) />
            </Show>
        </Screen>
    }
}

fn hint(tool: Option<Word>) -> String {
    match tool {
        Some(Word::Sunk) => t!("analysis-hint-sunk"),
        Some(_) => t!("analysis-hint-mark"),
        None => t!("analysis-hint-look"),
    }
}
