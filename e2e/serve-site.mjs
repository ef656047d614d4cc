// Serves the built site for the browser tests: node serve-site.mjs FOLDER ADDRESS.
// `vite preview` would compress each file again for each test.
import { createServer } from "node:http";
import sirv from "sirv";

const [folder, address] = process.argv.slice(2);
const { hostname, port, pathname } = new URL(address);
const files = sirv(folder, { dev: true, etag: true });

createServer((request, response) => {
  if (!request.url.startsWith(pathname)) return void response.writeHead(404).end();
  request.url = request.url.slice(pathname.length - 1);
  files(request, response);
}).listen(Number(port), hostname);
