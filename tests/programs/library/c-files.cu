#include <errno.h>
#include <stdio.h>
#include <string.h>

int main() {
  int a = 0, b = 0, used = 0;
  float x = 0;
  double y = 0;
  char word[16] = "", rest[16] = "", c = 0;
  int fields = sscanf(" 12,0x1f 2.5 -1e3 one two;z", "%d,%i%f%lf%s %[^;];%c%n", &a, &b, &x, &y, word, rest, &c, &used);
  printf("%d: %d %d %g %g %s %s %c %d\n", fields, a, b, x, y, word, rest, c, used);
  printf("%d %d ", sscanf("", "%d", &a), sscanf("x", "%d", &a));
  fields = sscanf("123456 7", "%2d%*2d%d", &a, &b);
  printf("%d %d %d\n", fields, a, b);

  FILE *file = fopen("missing.txt", "r");
  printf("%d %s\n", file == NULL, strerror(errno));
  file = fopen("numbers.txt", "w");
  for (int i = 1; i <= 3; i++) fprintf(file, "%d %d\n", i, i * i);
  fclose(file);
  file = fopen("./numbers.txt", "a");
  fputs("a rather long last line", file);
  fclose(file);

  file = fopen("numbers.txt", "r");
  while (fscanf(file, "%d %d", &a, &b) == 2) printf("%d ", a + b);
  printf("at %ld\n", ftell(file));
  while (fgets(word, sizeof word, file)) printf("[%s] %d\n", word, feof(file));
  rewind(file);
  ungetc(fgetc(file), file);
  printf("%c %d\n", fgetc(file), fputc('x', file));
  fclose(file);

  float values[4] = {1, 2, 3, 4};
  file = fopen("values.bin", "wb+");
  printf("%zu ", fwrite(values, sizeof(float), 4, file));
  fseek(file, -8, SEEK_END);
  size_t count = fread(values, sizeof(float), 4, file);
  printf("%zu %g %g %d\n", count, values[0], values[1], feof(file));
  fclose(file);
  printf("%d ", remove("values.bin") + remove("numbers.txt"));
  printf("%d %d\n", remove("values.bin"), getchar());
}
