import { defineConfig, type Plugin } from "vite";

// mana-font lists each of its fonts in every old format, and has a text face that cards here do not use.
const oneManaFont: Plugin = {
  name: "one-mana-font",
  enforce: "pre",
  transform: (css, id) =>
    id.includes("mana-font") && id.endsWith(".css")
      ? `@font-face{font-family:Mana;src:url("../fonts/mana.woff2")}${css.replace(/@font-face\s*{[^}]*}/g, "")}`
      : undefined,
};

// The built client is committed, so its files keep their names.
export default defineConfig({
  plugins: [oneManaFont],
  build: {
    outDir: "../internal/server/dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { entryFileNames: "app.js", assetFileNames: "[name][extname]" } },
  },
});
