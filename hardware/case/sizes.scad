// The sizes that both cases share, in millimetres. A bought part's size with no source is assumed.
// The buttons, the power bank and the breadboard are in travel.scad and large.scad.
// x runs right from the middle, y back from the front, z up. A place on the top is [x, up the slope].

wall = 2.4;
fit = 0.4;  // play between a part and its seat
engraving = 0.6;

// Holes that self-tapping screws bite into, and holes that they pass through
m2_pilot = 1.7;
m2_pass = 2.4;
m3_pilot = 2.6;
m3_pass = 3.4;

button_names = ["ROLL", "BANK", "NEXT"];  // left to right; the Czech screens use these names too
button_colours = ["limegreen", "gold", "dodgerblue"];

// The keypad, and the slot for its tail and plug
keypad_size = [69, 77, 1];  // Parallax's data sheet, plus 1
slot_size = [23, 4];

// Panels: name, circuit board, lit area, and how far the lit area's centre is right of and above the board's
panels = [
    ["2.42", [61.5, 39.5], [55.01, 27.49], [0, 0]],
    ["2.42-wide", [72, 43.5], [55.01, 27.49], [0, 2]],
    ["0.96", [27.5, 27.8], [21.74, 10.86], [0, 2]],  // lit area from https://github.com/sunfounder/pironman5
];
panel_thickness = 4;  // glass and circuit board
panel_wires = 22;  // pins and plugs behind it
window_size = [66, 38];
pane_size = [84, 56, 1];
frame_size = [90, 52, 3.5];
frame_face = 1.2;
frame_notch = 7.2;  // in each corner, for the travel case's screws
frame_screws = [frame_size.x - 7, 12];  // near the middle, since the large case's rear wall leans over the far edge
sight_angle = 60;  // the whole picture shows from this many degrees off straight on

// Boards: outline, spacing of the mounting holes, and height of the posts.
// The Pico's posts stand between the Pi's and are lower, so the large hood takes either.
pi_size = [65, 30, 1.4];  // with its holes, from KiCad's footprints
pi_holes = [58, 23];
pi_posts = 8;
pico_size = [51, 21, 1.6];  // with its holes, from https://github.com/bjonnh/dinoctopus_box
pico_holes = [47, 11.4];
pico_posts = 6.5;
jumper_height = 24;  // header, plug and the bend in the wire
usb_plug = [28, 11, 8];

// The rocker switch. Its hole and flange are from https://github.com/nophead/NopSCADlib
switch_hole = [13, 19.25];
switch_flange = [15, 21, 2];
switch_body = [12.8, 18.5, 11.8];
switch_depth = 33;  // from the outside, with the leads pushed on
switch_grip = 2;  // the thickest wall that its clips are taken to hold

rail_size = [4, 3.5];  // width, height. The rails keep the battery off the floor
strap = [12, 1.5];  // width, thickness
cells_size = [70, 49, 20];

font = "DejaVu Sans:style=Bold";
legends = [
    ["en", [["*  undo", "#  menu"], ["A  scores", "B  coach"], ["C  turns", "D  help"]]],
    ["cs", [["*  zpět", "#  menu"], ["A  skóre", "B  rádce"], ["C  tahy", "D  návod"]]],
];

function entry(list, name, kind) =
    let (found = [for (entry = list) if (entry[0] == name) entry])
    assert(len(found) == 1, str("no ", kind, " is named ", name))
    found[0];

function panel_named(name) = entry(panels, name, "panel");

// A label is its words, the place of their baseline, their height, their alignment and their turn.
function legend_labels(language, at, step, size) =
    let (legend = entry(legends, language, "language")[1])
    [for (row = [0:2], column = [0:1]) [legend[row][column], at + [step.x * column, -step.y * row], size, "left", 0]];

function slot_below(keypad_at) = keypad_at - [0, keypad_size.y / 2 + slot_size.y / 2 - 0.5];
