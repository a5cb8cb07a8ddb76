// Doors, sprites and moving walls are upright rectangles, listed in each cell that they touch.

#include "../common/ray.glsl"

uniform sampler2DRect uPanels;

struct Panel {
  vec2 centre;       // From the corner of the cell.
  bool isBillboard;  // It turns to face the viewer.
  // Along a flat panel. For a billboard with kSides surfaces, the way that it faces; else zero.
  vec2 way;
  float width;
  float bottom;
  float top;
  int surface;
  bool isGlass;
  bool isLeaf;
  bool isSolid;
  bool isLast;  // Of its cell.
};

Panel panelAt(int number) {
  vec2 first = vec2((number & (kPanelsInRow - 1)) << 1, number >> 8) + 0.5;
  vec4 a = texture(uPanels, first);
  vec4 b = texture(uPanels, first + vec2(1.0, 0.0));
  int word = int(a.w);
  return Panel(a.xy, (word & kPanelIsBillboard) != 0, b.xy, a.z, b.z, b.w, word >> kPanelFlagBits,
               GLASS == 1 && (word & kPanelIsGlass) != 0, (word & kPanelIsLeaf) != 0,
               (word & kPanelIsSolid) != 0, (word & kPanelIsLast) != 0);
}

bool hasSides(Panel panel) {
  return SIDES == 1 && panel.isBillboard && panel.way != vec2(0.0);
}

vec2 toCentreOf(Ray ray, ivec2 cell, Panel panel) {
  return vec2(cell - ray.cell) + (panel.centre - ray.origin.xy);
}
