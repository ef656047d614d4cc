#include <cstdlib>
struct Node { double weight; Node *next; int id; };
int main() {
  Node *node = (Node *)malloc(sizeof(Node *));
  node->next = nullptr; //! host-fault
  node->id = 1;
  free(node);
}
//! says comes from `sizeof(Node *)`
