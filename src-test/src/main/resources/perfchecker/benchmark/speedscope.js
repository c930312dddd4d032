// Prints the seconds that speedscope takes in Chromium, from being given a file to having drawn it.
// Run as `node speedscope.js CHROMIUM FILE`, with speedscope and puppeteer-core on NODE_PATH.
const puppeteer = require("puppeteer-core");

(async () => {
  const [executablePath, file] = process.argv.slice(2);
  const args = ["--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const browser = await puppeteer.launch({executablePath, args, defaultViewport: {width: 1200, height: 800}});
  const page = await browser.newPage();
  await page.goto("file://" + require.resolve("speedscope/dist/release/index.html"));
  const input = await page.waitForSelector("input[type=file]");

  const start = performance.now();
  await input.uploadFile(file);
  await page.waitForFunction(() => document.body.innerText.includes("Left Heavy"), {timeout: 0});
  await page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
  console.log(((performance.now() - start) / 1000).toFixed(2));
  await browser.close();
})();
