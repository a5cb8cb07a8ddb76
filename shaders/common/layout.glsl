// Numbers that the program and the shaders must agree on. The C++ build includes this file too,
// so changing one needs a rebuild.

#ifndef SHARED
#define SHARED
#endif

// A wall's face is named after the way one looks to see it.
const int kFaceNorth = 0;
const int kFaceEast = 1;
const int kFaceSouth = 2;
const int kFaceWest = 3;
const int kFaceFloor = 4;
const int kFaceCeiling = 5;
const int kFaceCount = 6;  // Of a cell. The rest are hits that are no face of one.
const int kFaceSky = 6;
const int kFacePanel = 7;
const int kFaceNothing = 8;

// A texel of the map is four bytes: the cell's type, these flags, and its first panel (low byte
// first; 0 for none). A walk stops at a cell whose flags reach kCellHasPanels.
const int kCellHasSky = 1;
const int kCellIsOutside = 2;
const int kCellThinWall = 4;  // Shifted left by the face that the wall shows to a ray entering.
const int kCellHasPanels = 64;
const int kCellIsBlock = 128;

// A panel is five texels: centre and direction; width, bottom, top and the next panel; its image;
// its finish; the way that it faces, and the first of the panels that show its sides.
const int kTexelsInPanel = 5;
const int kPanelsInRow = 128;
const int kSides = 8;  // From its front, as it turns to the viewer's right.

// A row of the palette is the place of each face's image, then the finish (glow, polish and one of
// these passages), then the portal.
const int kPaletteFinish = kFaceCount;
const int kPalettePortal = kFaceCount + 1;
const int kPassageNone = 0;
const int kPassageGlass = 1;
const int kPassageMirror = 2;
const int kPassagePortal = 3;
const int kMostBounces = 6;

// A texel of the ground is four bytes: floor, ceiling, how far a leaf is open, and these flags.
const int kHeightSteps = 16;  // To a wall's height.
const int kLowestHeight = -4;
const int kLeafSteps = 256;
const int kGroundHasPanels = 1;
const int kGroundHasSky = 2;
const int kGroundHasLeaf = 4;
const int kGroundLeafAlongX = 8;
const int kGroundLeafBackward = 16;

const int kLightRow = 1024;  // Texels in a row of the lights, and of their lists.
const int kBrightest = 4;    // The most light that any surface takes.

// An image's place is its x, y, width and height. x counts through all the layers, this many
// texels to each.
const int kLayerStride = 16384;

// Each image has a border copied from its opposite edges. Its mipmaps stand in a column to its
// right, each this far down.
const int kBorder = 1;
SHARED int mipmapRow(int height, int level) {
  return height - (height >> (level - 1)) + (2 * kBorder + 1) * (level - 1);
}

// A strip, an image over this many times as wide as it is high, is stored with x and y exchanged.
// So a level's long images all run the same way, and none has a column of mipmaps taller than it.
const int kStripAspect = 8;

// The map view knows how far the player sees along this many rays.
const int kSightRays = 512;

const int kStyleChart = 0;
const int kStyleBoard = 1;
const int kStylePlan = 2;

const int kDebugSteps = 1;
const int kDebugDepth = 2;
const int kDebugNormals = 3;
const int kDebugUv = 4;
const int kDebugMaterial = 5;
const int kDebugTiles = 6;

// The walk holds the frame's longest ray in whole numbers of one more than this many bits.
const int kWalkBits = 27;

// Round poses aim many rays exactly at the foot of a wall. This share of the distance settles such
// a tie the same way on every driver: it is more than two divisions and their operands may be off.
const float kTieBreak = 2e-6F;
// The same for the edge of a texel, where either side looks right, so it need not always succeed.
const float kTexelBias = 4e-7F;

// A hit record is: cell x, cell y, face + 1, and the texel's x and y in one word.
const int kRecordTexelBits = 16;
