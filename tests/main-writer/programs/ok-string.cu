__global__ void up(char *text) { for (int i = 0; text[i]; i++) if (text[i] >= 'a') text[i] -= 32; }
