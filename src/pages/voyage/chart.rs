//! The sea chart: a sheet for each chapter, with its four battles along a course.

use engine::{Foe, Ledger, Squadron};
use leptos::{html::Section, prelude::*};

use crate::{
    components::{Crest, Keyed, LinkButton, Screen, Stars},
    platform::history::{self, LATER_ENTRY},
    routes,
    store::use_store,
    text::{self, t},
};

/// On a sheet of 320×180. style/pages/voyage.css puts the battles on its bends.
const COURSE: &str =
    "M0 120Q25 108 45 108C85 108 80 54 122 54S158 108 198 108 238 54 275 54Q300 54 320 66";
const WAVES: &str = "M18 62q4-4 8 0t8 0M236 158q4-4 8 0t8 0M66 168q4-4 8 0t8 0M160 16q4-4 8 0t8 0";
/// Each chapter's land.
const COASTS: [&str; 6] = [
    "M0 0h84q-4 14-22 16T40 34 0 40zM108 180q0-22 16-26t24 10 22 16zM300 150q12-10 20-6v36h-36q4-20 16-30",
    "M180 34q4-16 20-14t18 12-14 14-24-12M104 150q6-14 20-10t12 14-16 10-16-14M40 20q8-8 16-2t-2 12-14-10M280 140q8-10 18-4t2 14-20-10",
    "M0 0h60q10 18-10 24T0 46zM96 180q-4-30 18-36t26 14 26 22zM186 0h44q2 20-14 34t-22-8-8-26",
    "M176 0h56q-6 14-14 30t-22 4-20-34M250 180q4-30 30-36t40-14v50zM112 150q8-8 14 0t-2 10-12-10",
    "M0 0h96q-6 20-34 18T24 42 0 40zM90 180q10-44 34-40t14 22 26 18zM188 28q8-12 20-6t2 16-22-10",
    "M272 180q-4-22 14-30t34-24v54zM192 30q6-8 14-2t-2 10-12-8",
];

#[component]
pub fn VoyageChart() -> impl IntoView {
    let archive = use_store().archive;
    view! {
        <Screen title=t!("voyage") class="voyage scrolling wide">
            <Keyed by=move || archive.ledger() let:ledger>
                <p class="centred">{text::voyage_progress(&ledger)}</p>
                {(1..)
                    .zip(COASTS)
                    .map(|(number, coast)| chapter(number, coast, &ledger))
                    .collect_view()}
                {ledger
                    .next_battle()
                    .map(|next| {
                        view! {
                            <div class="actions">
                                <LinkButton
                                    label=t!("voyage-next", number = next.number())
                                    class="primary"
                                    to=routes::briefing(next)
                                />
                            </div>
                        }
                    })}
            </Keyed>
        </Screen>
    }
}

fn chapter(number: u8, coast: &'static str, ledger: &Ledger) -> AnyView {
    let squadrons = Squadron::all().filter(|it| it.chapter() == number);
    let is_open = squadrons.clone().any(|it| ledger.is_open(it));
    let is_current = ledger
        .next_battle()
        .is_some_and(|next| next.chapter() == number);
    let sheet = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(sheet) = sheet
            .get()
            .filter(|_| is_current && number > 1 && !history::is_back_or_forward())
        {
            sheet.scroll_into_view();
        }
    });
    let line = if is_open {
        text::chapter_idea(number)
    } else {
        t!("voyage-closed", number = number - 1)
    };
    view! {
        <section node_ref=sheet class="chapter" class:closed=!is_open>
            <h2>{t!("voyage-chapter-title", number = number, name = text::chapter(number))}</h2>
            <p class="detail">{line}</p>
            <div class="sheet">
                <svg viewBox="0 0 320 180" preserveAspectRatio="none" aria-hidden="true">
                    <path class="shallows" d=coast />
                    <path class="land" d=coast />
                    <path class="swell" d=WAVES />
                    <path class="course" d=COURSE />
                </svg>
                <ol>{squadrons.map(|squadron| battle(squadron, ledger)).collect_view()}</ol>
            </div>
        </section>
    }
    .into_any()
}

fn battle(squadron: Squadron, ledger: &Ledger) -> AnyView {
    let name = view! { <strong>{t!("voyage-battle", number = squadron.number())}</strong> };
    let crest = view! { <Crest foe=Foe::Squadron(squadron) /> };
    if !ledger.is_open(squadron) {
        return view! { <li class="ahead">{crest}{name}</li> }.into_any();
    }
    let is_next = ledger.next_battle() == Some(squadron);
    view! {
        <li>
            <a
                href=routes::briefing(squadron)
                prop:state=LATER_ENTRY
                aria-current=is_next.then_some("step")
            >
                {crest}
                {name}
                <Stars of=ledger.stars(squadron) />
            </a>
        </li>
    }
    .into_any()
}
