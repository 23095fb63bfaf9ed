import { host } from "earshot";

host.hero.name = host.hero.name.replace(/\b\w/g, (/** @type {string} */ letter) => letter.toUpperCase());
