//! Dragging a ship. Until it is dropped, the game knows nothing of it.

use engine::{Cell, Cells, Edit, Ship, ShipClass};
use leptos::{
    ev::{MouseEvent, PointerEvent, TouchEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{dock, editor::Editor};
use crate::{
    components::{Look, Shape, ShipFigure, ShipOnBoard},
    platform::task::set_if_changed,
};

/// A finger may drift this far and still be tapping.
const SLOP_PX: u32 = 8;
/// Points are in hundredths of a cell, so they keep their meaning when the phone is turned.
const CELL: i32 = 100;

type Point = (i32, i32);

#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    ship: usize,
    pixel: Point,
    /// From the finger to the ship's top left corner.
    offset: Point,
}

#[derive(Clone, Copy)]
pub struct Drag {
    editor: Editor,
    grip: StoredValue<Option<Grip>>,
    /// The ship that is being dragged, and where its corner is.
    motion: RwSignal<Option<(usize, Point)>>,
    /// The same in whole cells: the board hears only of this.
    shift: RwSignal<Option<(usize, Point)>>,
    has_just_dropped: StoredValue<bool>,
}

impl Drag {
    pub fn new(editor: Editor) -> Self {
        Self {
            editor,
            grip: StoredValue::new(None),
            motion: RwSignal::new(None),
            shift: RwSignal::new(None),
            has_just_dropped: StoredValue::new(false),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        self.has_just_dropped.set_value(false);
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        self.grip.set_value(self.grip_at(event));
    }

    fn grip_at(self, event: &PointerEvent) -> Option<Grip> {
        let ((x, y), setup) = (self.point_of(event)?, self.editor.setup());
        let line = |distance: i32| u8::try_from(distance.div_euclid(CELL)).ok();
        let (ship, offset) = match dock::ship_under(event) {
            // It is carried by its middle.
            Some(ship) => {
                let (columns, rows) = setup
                    .heading(ship)
                    .span(*setup.fleet().lengths().get(ship)?);
                (
                    ship,
                    (-i32::from(columns) * CELL / 2, -i32::from(rows) * CELL / 2),
                )
            }
            None => {
                let ship = setup.ship_at(Cell::new(line(x)?, line(y)?)?)?;
                let origin = setup.ships()[ship]?.origin();
                (
                    ship,
                    (
                        i32::from(origin.column()) * CELL - x,
                        i32::from(origin.row()) * CELL - y,
                    ),
                )
            }
        };
        Some(Grip {
            pointer: event.pointer_id(),
            ship,
            pixel: (event.client_x(), event.client_y()),
            offset,
        })
    }

    pub fn follow(self, event: &PointerEvent) {
        let (Some(grip), Some((x, y))) = (self.grip_of(event), self.point_of(event)) else {
            return;
        };
        if self.motion.get_untracked().is_none() {
            let drift = event
                .client_x()
                .abs_diff(grip.pixel.0)
                .max(event.client_y().abs_diff(grip.pixel.1));
            if drift <= SLOP_PX || event.buttons() == 0 {
                return;
            }
            self.editor.change(|desk| desk.select(None));
            if let Some(area) = event.current_target() {
                _ = area
                    .unchecked_into::<Element>()
                    .set_pointer_capture(grip.pointer);
            }
        }
        let (x, y) = (x + grip.offset.0, y + grip.offset.1);
        let cells = |distance: i32| (distance + CELL / 2).div_euclid(CELL).clamp(-99, 99);
        self.motion.set(Some((grip.ship, (x, y))));
        set_if_changed(self.shift, Some((grip.ship, (cells(x), cells(y)))));
    }

    /// Chromium takes a fast drag for a fling despite `touch-action`, and spends the next tap on stopping it.
    pub fn prevent_fling(self, event: &TouchEvent) {
        if event.cancelable() && self.motion.get_untracked().is_some() {
            event.prevent_default();
        }
    }

    pub fn release(self, event: &PointerEvent) {
        if self.grip_of(event).is_some() && self.motion.get_untracked().is_some() {
            self.editor.change(|desk| desk.apply(self.edit()));
            self.has_just_dropped.set_value(true);
        }
        self.cancel(event);
    }

    pub fn cancel(self, event: &PointerEvent) {
        if self.grip_of(event).is_some() {
            self.grip.set_value(None);
            self.motion.set(None);
            set_if_changed(self.shift, None);
        }
    }

    /// The click that can follow a drop, with no press of its own, is not a tap.
    pub fn swallow_click(self, event: &MouseEvent) {
        let is_by_key = event.detail() == 0;
        if std::mem::take(&mut *self.has_just_dropped.write_value()) && !is_by_key {
            event.stop_propagation();
        }
    }

    pub fn lifted(self) -> Option<usize> {
        self.shift.get().map(|(ship, ..)| ship)
    }

    /// The cells that the ship would land on, and whether it may.
    pub fn landing(self) -> Option<(Shape, Cells)> {
        let (ship, (columns, rows)) = self.shift.get()?;
        let cells = self
            .figure(ship)?
            .ship
            .cells()
            .iter()
            .filter_map(|cell| cell.offset(columns as i8, rows as i8))
            .collect();
        let edited = self.edit().map(|edit| self.editor.setup().edited(edit));
        match edited {
            Some(Ok(_)) => Some((Shape::Allowed, cells)),
            _ => Some((Shape::Refused, cells)),
        }
    }

    /// The ship under the finger.
    pub fn view(self) -> impl IntoView {
        let per_cent = move |axis: fn(Point) -> i32| {
            move || {
                self.motion
                    .get()
                    .map_or(0, |(_, point)| axis(point))
                    .to_string()
            }
        };
        view! {
            <ShowLet some=move || self.figure(self.lifted()?) let:figure>
                <div
                    class="dragged"
                    style=("--x", per_cent(|point| point.0))
                    style=("--y", per_cent(|point| point.1))
                >
                    <ShipOnBoard figure />
                </div>
            </ShowLet>
        }
    }

    /// The ship as it would lie in the top left corner.
    fn figure(self, ship: usize) -> Option<ShipFigure> {
        let setup = self.editor.setup();
        let (fleet, heading) = (setup.fleet(), setup.heading(ship));
        Some(ShipFigure {
            ship: Ship::new(Cell::A1, fleet.lengths()[ship], heading)?,
            class: ShipClass::of_each(fleet, fleet.lengths().iter().copied()).nth(ship)?,
            look: Look::Selected,
        })
    }

    fn edit(self) -> Option<Edit> {
        let (ship, (column, row)) = self.shift.get()?;
        let origin = Cell::A1.offset(column as i8, row as i8)?;
        Some(Edit::Move { ship, origin })
    }

    fn grip_of(self, event: &PointerEvent) -> Option<Grip> {
        self.grip
            .get_value()
            .filter(|grip| grip.pointer == event.pointer_id())
    }

    fn point_of(self, event: &PointerEvent) -> Option<Point> {
        let grid = self.editor.board.bounds()?;
        let scale = f64::from(i32::from(self.editor.setup().fleet().size()) * CELL) / grid.width();
        let along = |pixel: i32, edge: f64| ((f64::from(pixel) - edge) * scale) as i32;
        Some((
            along(event.client_x(), grid.left()),
            along(event.client_y(), grid.top()),
        ))
    }
}
