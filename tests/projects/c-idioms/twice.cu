#include "list.h"
double twice(double x) { return 2 * x + limit; }
