import { highOfDouble, powerOfTwo } from "./float-support.ts";

/**
 * `__sinf` and `__cosf`, with the hardware's error. It cuts the angle to 25 bits of a turn, and takes a quadratic in
 * one of 64 pieces of the quadrant. These are least-squares fits to 400,000 results of an H200, in units of 2^-28. On
 * 20,000 other angles within 20 radians, 87% of the results have the same bits and none is off by more than 6e-8.
 */
const PIECES: readonly (readonly [number, number, number])[] = [
  [0, 6588672, -896],
  [6587704, 6586879, -3071],
  [13171488, 6580736, -4864],
  [19747311, 6571008, -7040],
  [26311247, 6556928, -8768],
  [32859343, 6539261, -10941],
  [39387623, 6517504, -12864],
  [45892207, 6491648, -14656],
  [52369127, 6462208, -16768],
  [58814527, 6428673, -18688],
  [65224480, 6391289, -20602],
  [71595149, 6350081, -22529],
  [77922677, 6305024, -24383],
  [84203301, 6256129, -26240],
  [90433157, 6203650, -28225],
  [96608557, 6147329, -30080],
  [102725798, 6087169, -31808],
  [108781142, 6023424, -33599],
  [114770934, 5956097, -35392],
  [120691614, 5885185, -37184],
  [126539598, 5810689, -38912],
  [132311327, 5732852, -40760],
  [138003370, 5651458, -42497],
  [143612330, 5566466, -44032],
  [149134714, 5478402, -45760],
  [154567322, 5386754, -47233],
  [159906794, 5292035, -48833],
  [165149963, 5194242, -50560],
  [170293619, 5093123, -51969],
  [175334723, 4989186, -53696],
  [180270203, 4881921, -54975],
  [185097099, 4771841, -56383],
  [189812515, 4658945, -57855],
  [194413579, 4543236, -59266],
  [198897547, 4424706, -60544],
  [203261683, 4303619, -61888],
  [207503387, 4179971, -63232],
  [211620139, 4053506, -64255],
  [215609355, 3924995, -65601],
  [219468740, 3793921, -66751],
  [223195900, 3660544, -67773],
  [226788659, 3524867, -68737],
  [230244748, 3387394, -69951],
  [233562180, 3247619, -70849],
  [236738908, 3106049, -71871],
  [239773052, 2962434, -72704],
  [242662764, 2817027, -73472],
  [245406300, 2670083, -74368],
  [248002020, 2521348, -75010],
  [250448332, 2371332, -75841],
  [252743788, 2219780, -76545],
  [254887028, 2066692, -76993],
  [256876716, 1912579, -77632],
  [258711684, 1757185, -78078],
  [260390756, 1601027, -78721],
  [261913052, 1443588, -79105],
  [263277548, 1285380, -79489],
  [264483452, 1126403, -79808],
  [265530052, 966658, -79999],
  [266416692, 806659, -80512],
  [267142852, 645892, -80640],
  [267708132, 484612, -80641],
  [268112108, 323332, -80833],
  [268354604, 161796, -80961],
];

const TURN = 2 ** 25;
const QUADRANT = TURN / 4;
const PIECE = QUADRANT / PIECES.length;
const TURNS_PER_RADIAN = Math.fround(0.5 / Math.PI);

/** The product is a float, rounded towards zero. */
function angleOf(radians: number): number {
  const turns = Math.abs(radians) * TURNS_PER_RADIAN;
  const unit = powerOfTwo(Math.max((highOfDouble(turns) >> 20) - 1023 - 23, -25));
  const cut = Math.floor(turns / unit) * unit;
  return (cut - Math.floor(cut)) * TURN;
}

function sineOf(angle: number): number {
  if (Number.isNaN(angle)) return NaN;
  const quadrant = (angle / QUADRANT) & 3;
  const within = (quadrant % 2 === 0 ? angle : ~angle) & (QUADRANT - 1);
  const [constant, linear, square] = PIECES[Math.floor(within / PIECE)];
  const u = (within % PIECE) / PIECE;
  return ((constant + u * (linear + u * square)) / 2 ** 28) * (quadrant < 2 ? 1 : -1);
}

export const fastSine = (radians: number): number => sineOf(angleOf(radians)) * (radians < 0 ? -1 : 1);
export const fastCosine = (radians: number): number => sineOf(angleOf(radians) + QUADRANT);
