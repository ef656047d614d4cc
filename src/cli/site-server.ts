import { createServer, type Server } from "node:http";
import sirv from "sirv";

export function siteServer(folder: string): Server {
  // With `dev`, files are looked up and revalidated at each request, so a new version shows without a restart.
  const serve = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    // The site needs no ranges, HTTP lets a server ignore them, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    serve(request, response);
  });
}
