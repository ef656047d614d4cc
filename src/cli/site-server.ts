import { createServer, type Server } from "node:http";
import sirv from "sirv";

export function siteServer(folder: string): Server {
  // With `dev`, files are looked up and revalidated at each request, so a new version shows without a restart.
  return createServer(sirv(folder, { dev: true, etag: true }));
}
