#ifndef LIST_H
#define LIST_H
#ifdef __cplusplus
extern "C" {
#endif
typedef struct node node;
struct node { int value; node *next; };
node *push(node *list, int value);
int total(const node *list);
extern int pushes;
extern const int limit;
double twice(double x);
#ifdef __cplusplus
}
#endif
#endif
