#include <cstdint>
#include <cstdio>

struct Node { int value; Node *next; };

void insert(Node **link, Node *node) {
  while (*link && (*link)->value < node->value) link = &(*link)->next;
  node->next = *link;
  *link = node;
}

int main() {
  short values[] = {10, 20, 30, 40, 50}, *end = *(&values + 1), *p = end;
  while (p-- != values + 2) printf("%d ", *p);
  unsigned step = 2;
  p = 3 + values;
  printf("%td %td %d %d %d\n", end - p, values - end, p[-1], *(p - step), p >= end);
  printf("%td %d\n", (char *)end - (char *)values, *(short *)((uintptr_t)values + 2));
  void *opaque = p;
  ++*static_cast<short *>(opaque);
  *p++ += 1;
  printf("%d %d\n", values[3], *p);
  unsigned word = 0x11223344;
  printf("%x %d %d\n", reinterpret_cast<unsigned char *>(&word)[1], !opaque, (bool)(Node *)nullptr);
  Node nodes[] = {{3}, {1}, {2}}, *head = 0;
  for (Node &node : nodes) insert(&head, &node);
  for (; head; head = head->next) printf("%d ", head->value);
  printf("%zu\n", (size_t)&((Node *)0)->next);
}
