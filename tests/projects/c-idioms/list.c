#include <stdlib.h>
#include <stdbool.h>
#include "list.h"
int pushes;
int pushes = 100;
const int limit = 7;
static inline bool full(void) { return pushes > 200; }
node *push(node *list, int value) {
    node *new = calloc(1, sizeof(node));
    if (full()) return NULL;
    *new = (node){.next = list, .value = value};
    pushes++;
    return new;
}
int total(const node *this) { return this ? this->value + total(this->next) : 0; }
