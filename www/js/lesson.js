// Entry point for the lesson's pages.

import { layOutSections } from "./sections.js";
import { followTryLinks } from "./try-links.js";

followTryLinks();
layOutSections();
