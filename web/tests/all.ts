// The end-to-end tests share one process, and so one browser.
import "./reading.js";
import "./mending.js";
import "./setting.js";
import "./collections.js";
import "./sharing.js";
import "./working.js";
import "./access.js";
