"use client";

import "../dashboard.js";

export default () => <renox-artifact-preview />;
